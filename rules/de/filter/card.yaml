format: 1
language: de
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/DE/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 110ece1e8e635a361a72ea7b595c636c4571c6337f17eb5c942f7efafdf897dd}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 22092, lvcs: 34, lvcs_among_candidates: 30,
  candidates: 8467}
cross_validation_with_these_rules: {precision: 0.4242, recall: 0.4118, f1: 0.4179}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Only 34 training LVCs, and annotators mark few of the pairs that the lists hold. Weak on prepositional
  LVCs.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 232}
threshold: 0.21
files: {model.txt: 7a3fe1ea5ff414ac4052fd589e530ae540b7ba5985c0280113308d0305ec52a9, gate.json: 69420ece98089c7274494dd01f9b567b7b10deeef03022f1be477aa70b21c999,
  counts.npz: 9791e13b2022764aaf2d9b7099780647aa94e79222f3223bd7a94fdb08b67b9d, knowledge.npz: a9f0ea526049a75a75c532b9887318f43895d09afe2e0d24335c3c974701a5e1,
  calibration.json: bdb845a61622fc2b44cc865462ae3b2f008f2155354724510f09abefca2d81fb, fingerprint.npz: 15cfb8eef8ada00c43eb0a72568783de2f89e71bc4daf77d055cc54c32b97c6e,
  lemmas.json: d8f858699ee03ecb8578fe45dfbb2b507e77c9113e882cc94c880bcbd692994c}
