format: 1
language: encoder
category: LVC.full
scheme: auto
licence: [that of gold.cupt]
data:
- {file: gold.cupt, credit: not recorded, sha256: 4cbf8244b7cf83645c30c5d98fac3512c87e90f609b9fb2c5c7a20ba32d9a2e6}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: true, words: 840, lvcs: 33, lvcs_among_candidates: 33,
  candidates: 120}
cross_validation_with_these_rules: {precision: 1.0, recall: 1.0, f1: 1.0}
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: false, trees: 120}
threshold: 0.5
files: {model.txt: b2cdc298dce2233b5cdbe123564aaf12d8ae7788502c319656acb296745463e7, gates.json: d07a6893722f49d58256b8cfc95825e05cb3b1e683c28d6eb483bb9c23dfeefa,
  counts.npz: f9c1274de869f013aed517d547a2ab8c5098e3f4bfcb0ff20be813fdd041bbf5, knowledge.npz: 212c9f0af46c50e88452677bd03e4122edd451e2f92265ca81201cd3309a67a5,
  calibration.json: d244f7d14d40840a01a17f0e961d98d6fee1c4fdcda1a3dc86601544590c230a, fingerprint.npz: ced97f38aeba2e0a31497bb3a6a987e19a5999dce6fc21730bb94633ae740a90,
  lemmas.json: 8a9c41172b6874338901d97dbc3d8b37f7a0f5126029e0f5becf2c2def4949a3}
