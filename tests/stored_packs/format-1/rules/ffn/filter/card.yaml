format: 1
language: ffn
category: LVC.full
scheme: auto
licence: [that of gold.cupt]
data:
- {file: gold.cupt, credit: not recorded, sha256: 4cbf8244b7cf83645c30c5d98fac3512c87e90f609b9fb2c5c7a20ba32d9a2e6}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: true, words: 840, lvcs: 33, lvcs_among_candidates: 33,
  candidates: 120}
classifier: ffn
features: {first_paper: 1}
settings:
  features: [F1, F2, F3, F4, F5, F6, FC, FE]
  contexts: 30
  context_lvcs: 30
  neighbours: 2
  pools_by_pattern: true
  leave_one_out: true
  pooled_dimensions: 100
  vectors: fastText, toy.vec
  batch: 4
  epochs: 4
threshold: 0.5
files: {space.json: 07460903d143faeff28125e9a1d1644d0d9ea3b45fa244030f2c24c8a4d1027d, projection.npz: 8739c76e681f900923b900c9df0ef75cf421d39cabb54650c4b9ad19b6a76d85,
  weights.npz: 2dec40f4528a07e31a1012b8517569a4a8d337af08689f3290e35f0fc4907909, notes.json: bb52ff06c86a46bb0a25dca1f5cc74045b383446ab5420c6ea15fb2deb66cc9b,
  fingerprint.npz: ced97f38aeba2e0a31497bb3a6a987e19a5999dce6fc21730bb94633ae740a90, lemmas.json: 8a9c41172b6874338901d97dbc3d8b37f7a0f5126029e0f5becf2c2def4949a3}
