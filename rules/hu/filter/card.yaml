format: 1
language: hu
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/HU/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: d786c7a2de6a6f81e939b20da8818c50b5371c9a64b239e9ac2793f6afa58427}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 15564, lvcs: 85, lvcs_among_candidates: 81,
  candidates: 10276}
cross_validation_with_these_rules: {precision: 0.8209, recall: 0.6471, f1: 0.7237}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Only 85 training LVCs, from legal text in the Szeged scheme.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 249}
threshold: 0.36
files: {model.txt: b7cb6d50f1fb8830e0f8e8593435612e9dd69fadba9b42423e06bb15713c787e, gates.json: d675df8878050c0c9b0e2926b44c8ec7a52a53b807011950235fd5a593c05ac2,
  counts.npz: b192b0958c74a349281eaab866174347f922a4018b31faf665a0a0211700aef8, knowledge.npz: 48cba75106bba56e6062a500e9e43c4fb0baa7088b492b03ae91e9d808405a19,
  calibration.json: 13cfa59676053d0c676ad2a771f33c98feccf79e1cfb7b75a6d95ecf7e24d137, fingerprint.npz: 52a60e93593f96298f7e305b6657e193c653b1b68b3f7c2ec53e07320218849c,
  lemmas.json: a0fea59c631dca975bdf6f5927eec375e8061f0a83b879b92a6301c66c8fe92a}
