format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: sl
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 231}
threshold: 0.23
data:
- {file: parseme-1.1/SL/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 2a9c10975f44e4cba0e045cdb1ca7338fb4a4b3687e3277c34223f778e5b8bc5}
counts_from: [parseme-1.1/SL/dev.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 38146, lvcs: 30, lvcs_among_candidates: 29,
  candidates: 12500}
cross_validation_with_these_rules: {precision: 0.4286, recall: 0.5, f1: 0.4615}
weaknesses: Only 30 training LVCs, from parses in the JOS scheme with many unattached words.
files: {trees.json: 187db02635becd34d813edfece3cc6e65ab8ca9b96bed1d6b00bb640d0fe7d78, counts.npz: 78014ac97958e349cfb7d495c76b3934690eaf0f7ad7b1a6e4c4041ff4703086,
  lexical.npz: 42fc6a92171232ff58f95d5bffb0f47213e605128702888d29df0ed970238adb, fingerprint.npz: 2b8a2fa25a6d9c139103fa130e7600d58c01696f6ada33bb03ecf02422fcab26,
  lemmas.json: 8d9305208f22962bc93404cd87ae109be5cbba52abf6fdf6e2ec380f20e9e761}
