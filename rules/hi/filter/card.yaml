format: 1
language: hi
category: LVC.full
scheme: auto
licence: [CC BY-NC-SA 4.0]
data:
- {file: parseme-1.1/HI/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 60320965072a2f3727313abd5ec8341193894113059aa1171f811c00bee34f6f}
training: {lvcgraph: 0.1.0, seed: 0, words: 17850, lvcs: 321, lvcs_among_candidates: 317, candidates: 1604}
cross_validation_with_these_rules: {precision: 0.8766, recall: 0.8629, f1: 0.8697}
classifier: lightgbm
features: {shape: 1, statistics: 1}
threshold: 0.575
files: {model.txt: ab9fd9f873772fd42fcf579b7225a250c8503f03ca054b32b9e59868cebd5ed6, counts.npz: 761c344aa6b4fba2ed6a017f935a120117a41121d5395c0ec9d6ef6cfd8f5e04,
  fingerprint.npz: 9890d999ac3d0b5ab64d3aa010a8062921156def2e45866b193138ebb1ecd080}
