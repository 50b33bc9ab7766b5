format: 2
licence: [that of gold.cupt]
language: svm
category: LVC.full
scheme: auto
classifier: svm
settings:
  features: [F1, F2, F3, F4, F5, F6, FC, FE]
  contexts: 30
  context_lvcs: 30
  neighbours: 2
  pools_by_pattern: true
  leave_one_out: true
  pooled_dimensions: 100
  vectors: fastText, toy.vec
  C: 1
  gamma: 0.5
  grid_search: on 120 of 120 examples
threshold: 0.5
data:
- {file: gold.cupt, credit: not recorded, sha256: 4cbf8244b7cf83645c30c5d98fac3512c87e90f609b9fb2c5c7a20ba32d9a2e6}
counts_from: [gold.cupt]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: true, words: 840, lvcs: 33, lvcs_among_candidates: 33,
  candidates: 120, vectors: toy.vec}
files: {space.json: 7056028aee830fbd8feb6ffe1fcb47e9bac8a2cfb6c65d77e2d183b5f0300d85, projection.npz: 8739c76e681f900923b900c9df0ef75cf421d39cabb54650c4b9ad19b6a76d85,
  weights.npz: c19ecfd7e2e04f7f67a75f19bb453af8a4c826fe31cfcca7b18e3a4d9ae3f463, notes.json: 40e15f76cd6158585d3570e39747207ae4e576b9ac35859652365ee284d0e00c,
  fingerprint.npz: ced97f38aeba2e0a31497bb3a6a987e19a5999dce6fc21730bb94633ae740a90, lemmas.json: d33d9e2669ebc0730eb991c1bed06d6fa0071a1fb88edfbb1b96fa355217c989}
