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
language: pt
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 340}
threshold: 0.41
data:
- {file: more/PT/1.1-dev.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 8847420b042a67500b84f16a715c905334cc79ebbc780bc9981f5a0607a856e9}
- {file: more/PT/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 311b14555f72627799a7f1629ff212c3f385a008e359e67acbbaf6ba3e35acc7}
- {file: more/PT/1.0-parsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 0301ce6f0cc7f038f4528be0faa7b926c9292e9536b28a4445a12463d428c94d}
- {file: more/PT/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 31e8235859dbb25422b443ccd5e85680306d900c265421055edccfc1ca2fa8ef}
counts_from: [more/PT/1.1-dev.cupt.xz, more/PT/1.1-train-picked.cupt.xz, more/PT/1.0-parsed.cupt.xz, more/PT/1.0-unparsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 427154, lvcs: 3025, lvcs_among_candidates: 2938,
  candidates: 57926}
cross_validation_with_these_rules: {precision: 0.864, recall: 0.7855, f1: 0.8229}
weaknesses: Brazilian news, much of it sport.
files: {trees.json: 280e875b137dddcbb67f40ab56fa3857dfcf12a2fcb6e99967d1808c000c6964, counts.npz: cf1a8b8a02d9ce3d5b76f116f14103f79a2374e73052d756c78582b986ecd76e,
  lexical.npz: 485a18cc3a2c71f4a2c5ff999b00e9f5afb7505742e8c71b9d64f35fc9dcbc71, fingerprint.npz: 3ee4505e7364dea292e84672f073d4fd93454b054b9573cad65679fcfa9001be,
  lemmas.json: 884008f30e62b0c55912e76425d08d6b1114285a7c0b835bbcd98c39a4d1c54d, verbs.json: c9f63b24cb3b539836ac55bb40dbc0db273f76c988a2166328944509ebdb9f87}
