format: 2
licence: [CC BY 4.0, CC BY-NC-SA, CC BY-NC-SA 3.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0,
  CC BY-SA 4.0, GPL 3, LGPL-LR, MIT, MULTEXT-East (non-commercial)]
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
  more/TR/ud-pud.cupt.xz, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: sl
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 220}
threshold: 0.35
data:
- {file: parseme-1.1/SL/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 2a9c10975f44e4cba0e045cdb1ca7338fb4a4b3687e3277c34223f778e5b8bc5}
- {file: more/SL/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: cc579e34ba9b1fe0ba422617ec1fc3dac58777d1c4d5019cd9d50ebb3eaf2d08}
- {file: more/SL/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 3a352229a296b45d02fbe983272b76d2c532f4e8683d7f1a29c85bfffee0858a}
counts_from: [parseme-1.1/SL/dev.cupt, more/SL/1.1-train-picked.cupt.xz, more/SL/1.0-unparsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 176119, lvcs: 154, lvcs_among_candidates: 154,
  candidates: 27962}
cross_validation_with_these_rules: {precision: 0.7594, recall: 0.6558, f1: 0.7038}
weaknesses: Only 200 training LVCs, from parses in the JOS scheme with many unattached words.
files: {trees.json: 51fcb6a44717549e6872bf95cb71798639591afdd89d2e76f6d43d9d1f0479d0, counts.npz: 26ffa431c7139dfe0e795f5a7b4978811b1858d90a15bb7c5d4921513074a560,
  lexical.npz: 1470dcec5a2c23e8181489805f561fc12e7625f2513b01e7b0c6d5bb63ee7ccf, fingerprint.npz: b0c65236cc86eeae1deb95c3e3d63e633416087139d9b9c0936c5a7e5463bfe4,
  lemmas.json: 9b3df95d9aae31a0a4263736433174cdeacbf5c8bfbb2c1448b07e3948e33b61, verbs.json: 13e20ec3ab32f5a840d37078a76f3c7ff3e8141ad92e70d2d567823f306292c3}
