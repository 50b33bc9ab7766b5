format: 1
language: fa
category: LVC.full
scheme: auto
licence: [CC BY-NC-SA 4.0, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/FA/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 1529814c7455f69c59995147a2ef1d007039041bca7f3e00daa7f325449bfec9}
- {file: parseme-1.1/FA/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 1fe17b58ec6fb14eeae6cb35db0e20f07c3b80a43eff9ca49d62e6853daf06c2}
training: {lvcgraph: 0.1.0, seed: 0, words: 54076, lvcs: 2934, lvcs_among_candidates: 2791, candidates: 33261}
cross_validation_with_these_rules: {precision: 0.8732, recall: 0.8217, f1: 0.8467}
classifier: lightgbm
features: {shape: 1, statistics: 1}
threshold: 0.45
files: {model.txt: 2da5dca01118c06e2b4eccea989574088e1264a8f886588eb78ef1b0541ebc5d, counts.npz: 305a7af04b33bd6369cb860b7cbdaf426feb209d4d39a4a7428ba1cf6734ae57,
  fingerprint.npz: a4d96c2e9ae4ed31ac3c00681a1eea30258807ec5ac6e37ee585f1a397423c43, lemmas.json: 478981e4fc55713a825244ab8f0ff8217ca3237f03afaf6d66fd1c9437c771f2}
