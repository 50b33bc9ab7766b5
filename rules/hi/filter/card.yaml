format: 1
language: hi
category: LVC.full
scheme: auto
licence: [CC BY-NC-SA 4.0]
data:
- {file: parseme-1.1/HI/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 60320965072a2f3727313abd5ec8341193894113059aa1171f811c00bee34f6f}
training: {lvcgraph: 0.1.0, seed: 0, words: 17850, lvcs: 321, lvcs_among_candidates: 317, candidates: 1604}
cross_validation_with_these_rules: {precision: 0.8825, recall: 0.866, f1: 0.8742}
classifier: lightgbm
features: {shape: 1, statistics: 1}
threshold: 0.625
files: {model.txt: 56feafbe7fde5b319c486445a2b6c871097f9404b80ee8e7e0176866269cb02d, counts.npz: 761c344aa6b4fba2ed6a017f935a120117a41121d5395c0ec9d6ef6cfd8f5e04,
  fingerprint.npz: 9890d999ac3d0b5ab64d3aa010a8062921156def2e45866b193138ebb1ecd080, lemmas.json: 0ba9132f3645df8d3460d0fa2b921e6abe18754ddc234f5bce57b5b0d0d68131}
