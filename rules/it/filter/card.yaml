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
cross_validation_with_these_rules: {precision: 0.6623, recall: 0.51, f1: 0.5763}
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
threshold: 0.29
files: {model.txt: f8ce9dbc3714f7705c184a52cb2fbca2ac3fcbfc364b7e21127ec261d4894354, gates.json: bc32f64d90749cb5fad17196efcac6886028a5e42a5c8263b0831c4fdc94cbdf,
  counts.npz: 6f291dd2960bf2adac914b5643d1b17c645dc2337e981947f1e5c90cf3ca3b87, knowledge.npz: 45f89e4270b37ac1715fc6e9a744c4c7aa8371d21224f0da4ab4aa78bfd6450b,
  calibration.json: ed063a53ad49d4cdf39a45fa8e25de674d79fa97507c6113d851f866f58ad3d8, fingerprint.npz: 2fa8ecb0e55d81e054e8422cb3eb0eece3eb8a610e6b13587a10e6f544377674,
  lemmas.json: 94a0c850983688dac4057a275c72861b345b680027299c3ef2b23a0149d83eb1}
