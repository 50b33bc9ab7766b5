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
cross_validation_with_these_rules: {precision: 0.5, recall: 0.3824, f1: 0.4333}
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
threshold: 0.22
files: {model.txt: 21cba8077e5b39e2f7a564ebf3465cbd43c7395c5030aabbfb68871d9b5160c4, gates.json: bc6063392d05eb33db3d36c11f5a6d988bb5be7565d280eb28d72ae62ccc18f5,
  counts.npz: b16d6568b5110e3654cbd75acfc5e3d30caece75df6ff7c7d6838c8ba1bc3f41, knowledge.npz: a9f0ea526049a75a75c532b9887318f43895d09afe2e0d24335c3c974701a5e1,
  calibration.json: 7d4794f5605fa947da86c3c3a283d0e20e3cb9909c0ad7efeab5eb0ec7d960ec, fingerprint.npz: 5b5f3a7da60384becb975d13a4155f4c2e1545e7203265f917bbacbd9b119093,
  lemmas.json: d8f858699ee03ecb8578fe45dfbb2b507e77c9113e882cc94c880bcbd692994c}
