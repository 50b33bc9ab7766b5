format: 2
licence: [CC BY 4.0, CC BY-NC-SA, CC BY-NC-SA 3.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0,
  CC BY-SA 4.0, GPL 3, LGPL-LR, MIT, MULTEXT-East (non-commercial), ODbL]
shared_knowledge: [parseme-1.1/BG/dev.cupt, more/BG/1.0-unparsed.cupt.xz, parseme-1.1/DE/dev.cupt, more/DE/1.1-train-picked.cupt.xz,
  more/DE/1.0-parsed.cupt.xz, more/DE/1.0-unparsed.cupt.xz, more/EL/1.1-dev.cupt.xz, more/EL/1.1-train-picked.cupt.xz,
  more/EL/1.0-unparsed.cupt.xz, parseme-1.1/EN/train.cupt, more/EN/streusle.cupt.xz, more/EN/propbank-ewt.cupt.xz,
  parseme-1.1/ES/dev.cupt, more/ES/1.1-train.cupt.xz, more/ES/1.0-parsed.cupt.xz, parseme-1.1/EU/dev.cupt,
  more/EU/1.1-train-picked.cupt.xz, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, more/FA/ud-perdt.cupt.xz,
  more/FA/ud-seraji.cupt.xz, parseme-1.1/FR/dev.cupt, parseme-1.1/FR/sequoia.cupt, more/FR/1.1-train-picked.cupt.xz,
  more/FR/1.0-unparsed.cupt.xz, more/FR/ud-parisstories.cupt.xz, more/FR/ud-rhapsodie.cupt.xz, more/HE/1.1-dev.cupt.xz,
  more/HE/1.1-train-picked.cupt.xz, more/HE/1.0-unparsed.cupt.xz, parseme-1.1/HI/train.cupt, more/HI/ud-pud.cupt.xz,
  parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt, parseme-1.1/HU/dev.cupt, more/HU/1.1-train-picked.cupt.xz,
  more/HU/1.0-unparsed.cupt.xz, more/HU/ud-szeged.cupt.xz, parseme-1.1/IT/dev.cupt, more/IT/1.1-train-picked.cupt.xz,
  more/IT/1.0-parsed.cupt.xz, more/IT/1.0-unparsed.cupt.xz, parseme-1.1/PL/dev.cupt, more/PL/1.1-train-picked.cupt.xz,
  more/PL/1.0-unparsed.cupt.xz, more/PT/1.1-dev.cupt.xz, more/PT/1.1-train-picked.cupt.xz, more/PT/1.0-parsed.cupt.xz,
  more/PT/1.0-unparsed.cupt.xz, parseme-1.1/SL/dev.cupt, more/SL/1.1-train-picked.cupt.xz, more/SL/1.0-unparsed.cupt.xz,
  parseme-1.1/TR/dev.cupt, more/TR/1.0-unparsed.cupt.xz, more/TR/ud-boun.cupt.xz, more/TR/ud-imst.cupt.xz,
  more/TR/ud-pud.cupt.xz, FacebookAI/xlm-roberta-base (Conneau et al. 2020), 'the dictionaries of simplemma
    (Barbaresi), for the forms of light verbs', the model-labelled lists of lvcgraph]
language: sl
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 220}
threshold: 0.36
data:
- {file: parseme-1.1/SL/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 2a9c10975f44e4cba0e045cdb1ca7338fb4a4b3687e3277c34223f778e5b8bc5}
- {file: more/SL/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: cc579e34ba9b1fe0ba422617ec1fc3dac58777d1c4d5019cd9d50ebb3eaf2d08}
- {file: more/SL/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 3a352229a296b45d02fbe983272b76d2c532f4e8683d7f1a29c85bfffee0858a}
counts_from: [parseme-1.1/SL/dev.cupt, more/SL/1.1-train-picked.cupt.xz, more/SL/1.0-unparsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 176119, lvcs: 154, lvcs_among_candidates: 154,
  candidates: 27962}
cross_validation_with_these_rules: {precision: 0.7574, recall: 0.6688, f1: 0.7103}
weaknesses: Only 200 training LVCs, from parses in the JOS scheme with many unattached words.
files: {trees.json: 94fe0fd2e5d823b2d6a2cf0329c2bf03069893bba868d3028c8dcf0a5c731594, counts.npz: 55e095d8e97e34f74466de03a5b8187f66fc60970b86ee4d018669b20212a973,
  lexical.npz: c45983974930881310e614ef34634a281f30914e02bf961a242141ce91e5ece8, fingerprint.npz: b0c65236cc86eeae1deb95c3e3d63e633416087139d9b9c0936c5a7e5463bfe4,
  lemmas.json: 9b3df95d9aae31a0a4263736433174cdeacbf5c8bfbb2c1448b07e3948e33b61, verbs.json: 13e20ec3ab32f5a840d37078a76f3c7ff3e8141ad92e70d2d567823f306292c3}
