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
cross_validation_with_these_rules: {precision: 0.6904, recall: 0.565, f1: 0.6215}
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
threshold: 0.31
files: {model.txt: d5e1e00553690cc4268fe2bd9134a3330ecf2fda0f2e33beda4875645ccb20aa, gates.json: f774f9d5eb7ccedb2bdbae45d5a93c19d38a3bd8eb4923c84b4433c369a0f954,
  counts.npz: 7a880dd4cb09f13cb0dc2635680249de305a8a4d5b01e25f291b188dac5bc976, knowledge.npz: 0692c0e117a72d34dafd450e80f96affc066288a204e04fd88b07f8d77f3fd60,
  calibration.json: 79a26e766c7329bb986f37ad28c680802856cc6cfed7bf3d81986a26bf0f1587, fingerprint.npz: ac72813190733f223ecd1365bfef4ca85c77a1218d0f6bbf5662e51b0cf90dca,
  lemmas.json: 680afa9075fb7edbcfebb3fbfde5a7b8408f6b14216222b31802f8732b3edf3a}
