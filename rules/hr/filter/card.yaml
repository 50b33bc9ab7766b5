format: 1
language: hr
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/HR/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 255a0924d28ba87402170b01bd7d8f98c07ed343f12d2a143b033042c866caf3}
- {file: parseme-1.1/HR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 077c9b1593c6d04f3176736af8e9139cd6262589114671022f40d8dffd31b552}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 73107, lvcs: 446, lvcs_among_candidates: 426,
  candidates: 25491}
cross_validation_with_these_rules: {precision: 0.7478, recall: 0.5785, f1: 0.6523}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Weak on LVCs that are in neither its corpus nor its lists.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 340}
threshold: 0.33
files: {model.txt: 7142d4490cc2135f2660696d1819991b8bff87349b2ca6e5e8f272f2b888f621, gate.json: 69420ece98089c7274494dd01f9b567b7b10deeef03022f1be477aa70b21c999,
  counts.npz: fa8227be213d32a6c8aba24152810c62a41febda0f8ca52305414e8826e6113b, knowledge.npz: 0692c0e117a72d34dafd450e80f96affc066288a204e04fd88b07f8d77f3fd60,
  calibration.json: 4290dcda04b509cc1a7c138cc0738cbdce71724659e8d5d9ec2c96c782a836be, fingerprint.npz: 5087a5e3c262d2624939b72469b368af9232533053f31f55915b6c47184bf621,
  lemmas.json: 680afa9075fb7edbcfebb3fbfde5a7b8408f6b14216222b31802f8732b3edf3a}
