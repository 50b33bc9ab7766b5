format: 1
language: knn
category: LVC.full
scheme: auto
licence: [that of gold.cupt]
data:
- {file: gold.cupt, credit: not recorded, sha256: 4cbf8244b7cf83645c30c5d98fac3512c87e90f609b9fb2c5c7a20ba32d9a2e6}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: true, words: 840, lvcs: 33, lvcs_among_candidates: 33,
  candidates: 120}
classifier: knn
features: {first_paper: 1}
settings:
  features: [Fkc]
  contexts: 30
  context_lvcs: 30
  neighbours: 2
  pools_by_pattern: true
  leave_one_out: true
  pooled_dimensions: 100
  vectors: fastText, toy.vec
threshold: 0.5
files: {space.json: fc007f8b1c997672c285f23c5b458736d35f4a2e134b29fa8aea8db9fade067c, projection.npz: 8739c76e681f900923b900c9df0ef75cf421d39cabb54650c4b9ad19b6a76d85,
  weights.npz: 8739c76e681f900923b900c9df0ef75cf421d39cabb54650c4b9ad19b6a76d85, notes.json: 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a,
  fingerprint.npz: ced97f38aeba2e0a31497bb3a6a987e19a5999dce6fc21730bb94633ae740a90, lemmas.json: 8a9c41172b6874338901d97dbc3d8b37f7a0f5126029e0f5becf2c2def4949a3}
