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
settings: {word_lists: true, trees: 220}
threshold: 0.41
data:
- {file: more/PT/1.1-dev.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 8847420b042a67500b84f16a715c905334cc79ebbc780bc9981f5a0607a856e9}
- {file: more/PT/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 311b14555f72627799a7f1629ff212c3f385a008e359e67acbbaf6ba3e35acc7}
- {file: more/PT/1.0-parsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 0301ce6f0cc7f038f4528be0faa7b926c9292e9536b28a4445a12463d428c94d}
- {file: more/PT/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 31e8235859dbb25422b443ccd5e85680306d900c265421055edccfc1ca2fa8ef}
counts_from: [more/PT/1.1-dev.cupt.xz, more/PT/1.1-train-picked.cupt.xz, more/PT/1.0-parsed.cupt.xz, more/PT/1.0-unparsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 427154, lvcs: 3025, lvcs_among_candidates: 2938,
  candidates: 57926}
cross_validation_with_these_rules: {precision: 0.8587, recall: 0.7874, f1: 0.8215}
weaknesses: Brazilian news, much of it sport.
guidelines:
  threshold: 0.34
  judgements: 756
  cross_validation: {precision: 0.8187, recall: 0.7898, f1: 0.804}
files: {trees.json: be845b99c1992e05a18ff93736889c5aa71d3906ce92ca8ed6eb6acfcbf088cf, counts.npz: ceca6dc515f0355bbe003c4bb2e81670c81937a85d4c6b5425b8b4c0e5029554,
  lexical.npz: 93b723e7183ba5663fdc61c00299a4326acdc02253b0754727e16935fa311317, senses.json: cd0ddf6ccf8ffb7fd8c9d33bb5746971a55639362e5aa89ae1e12bf39236e535,
  guidelines.json: 665ff91aa5647cc8bc81ff8efcbb5b08225bb82a3964cb8763834bf0039af97b, fingerprint.npz: 3ee4505e7364dea292e84672f073d4fd93454b054b9573cad65679fcfa9001be,
  lemmas.json: 884008f30e62b0c55912e76425d08d6b1114285a7c0b835bbcd98c39a4d1c54d, verbs.json: f60dbf9fc24e62e6be0e23c57169cf5803011f17ee1bbe05d57eeef30323e6ec}
