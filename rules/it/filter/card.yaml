format: 1
language: it
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/IT/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 0c94d27e66c24fba884405c83c8121ddd70b024084901e6517c6f122e5554f57}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 31220, lvcs: 100, lvcs_among_candidates: 88,
  candidates: 7948}
cross_validation_with_these_rules: {precision: 0.6622, recall: 0.49, f1: 0.5632}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Only 100 training LVCs, from automatic parses in the ISST-TANL scheme.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 254}
threshold: 0.28
files: {model.txt: 6db3353012bdd13d64af2ea1478fea2b176ced991dc1905587f616995495f3e4, gate.json: 69420ece98089c7274494dd01f9b567b7b10deeef03022f1be477aa70b21c999,
  counts.npz: d59fa46ae773fbfc792ea60967c0f3942a4217de5ef7e17c45df3eb6dd38c9a1, knowledge.npz: 45f89e4270b37ac1715fc6e9a744c4c7aa8371d21224f0da4ab4aa78bfd6450b,
  calibration.json: 4a14786fbe13efc8185991b7c05f884b40ca817059bf9b912c32651ea516fe05, fingerprint.npz: 13a2aa468327f1a294e2ac672fe2f9bdc0054cb4320ef93a3680145e64cc88b3,
  lemmas.json: 94a0c850983688dac4057a275c72861b345b680027299c3ef2b23a0149d83eb1}
