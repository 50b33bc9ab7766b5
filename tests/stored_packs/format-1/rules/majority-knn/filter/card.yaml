format: 1
language: majority-knn
category: LVC.full
scheme: auto
licence: [that of gold.cupt]
data:
- {file: gold.cupt, credit: not recorded, sha256: 4cbf8244b7cf83645c30c5d98fac3512c87e90f609b9fb2c5c7a20ba32d9a2e6}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: true, words: 840, lvcs: 33, lvcs_among_candidates: 33,
  candidates: 120}
classifier: majority-knn
features: {first_paper: 1}
settings:
  features: [F2, Fkc]
  contexts: 30
  context_lvcs: 30
  neighbours: 2
  pools_by_pattern: true
  leave_one_out: true
  pooled_dimensions: 100
  vectors: fastText, toy.vec
threshold: 0.5
files: {space.json: c82f0a26156739af2a4c80c1cec1241d255cbe1899a18c8a5e08f10d0da0268a, projection.npz: 8739c76e681f900923b900c9df0ef75cf421d39cabb54650c4b9ad19b6a76d85,
  weights.npz: 8739c76e681f900923b900c9df0ef75cf421d39cabb54650c4b9ad19b6a76d85, notes.json: 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a,
  fingerprint.npz: ced97f38aeba2e0a31497bb3a6a987e19a5999dce6fc21730bb94633ae740a90, lemmas.json: 8a9c41172b6874338901d97dbc3d8b37f7a0f5126029e0f5becf2c2def4949a3}
