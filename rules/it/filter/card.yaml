format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: it
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 254}
threshold: 0.29
data:
- {file: parseme-1.1/IT/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 0c94d27e66c24fba884405c83c8121ddd70b024084901e6517c6f122e5554f57}
counts_from: [parseme-1.1/IT/dev.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 31220, lvcs: 100, lvcs_among_candidates: 88,
  candidates: 7948}
cross_validation_with_these_rules: {precision: 0.6623, recall: 0.51, f1: 0.5763}
weaknesses: Only 100 training LVCs, from automatic parses in the ISST-TANL scheme.
files: {trees.json: 773b4543b78d0f3c1022533f18a08c9ac27d2ca9fe725dc29663a30687318f16, counts.npz: a484a8102c35c9e65facdfb16a2292f0d51a44ad0ff4297ede8003a2eb365a15,
  lexical.npz: 70d0a67535b2b69170340447fe45d024b7f0d738d24416bbb3d54fc9cb39541c, fingerprint.npz: 2fa8ecb0e55d81e054e8422cb3eb0eece3eb8a610e6b13587a10e6f544377674,
  lemmas.json: 94a0c850983688dac4057a275c72861b345b680027299c3ef2b23a0149d83eb1}
