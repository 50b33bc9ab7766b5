format: 1
language: en
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/EN/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 53200, lvcs: 78, lvcs_among_candidates: 72,
  candidates: 10720}
cross_validation_with_these_rules: {precision: 0.3483, recall: 0.3974, f1: 0.3713}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Only 78 training LVCs, and the corpus leaves many likely ones unmarked, so scores run low.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 247}
threshold: 0.18
files: {model.txt: 07d80152e1c50c22699a58925106970fc8002aa073744dd924b8987cdfc59cbb, gate.json: 69420ece98089c7274494dd01f9b567b7b10deeef03022f1be477aa70b21c999,
  counts.npz: 316d58ed789b1cf733ea20ddf509a3bcedc99e6e6a6afbedf939a465f84b0d3a, knowledge.npz: 7b1397bd5b029d3333a20a05ae6b2d0794527b35476b5b5dc48874d1974433c3,
  calibration.json: 2c2b9ae10c688c6ad74f9586a6fa3ce1965d988e2f80850148567de6d8dbc40f, fingerprint.npz: b44c040e11d89a73e722d85afd54b9a7099ccf09ec3950b72445dabee1ea13cf,
  lemmas.json: 1eca2b629a223eecc3b1560ee5e8fab1c4dc937f9d0e59ebae82de39466f8140}
