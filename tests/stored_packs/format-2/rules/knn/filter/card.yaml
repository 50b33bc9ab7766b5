format: 2
licence: [that of gold.cupt]
language: knn
category: LVC.full
scheme: auto
classifier: knn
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
data:
- {file: gold.cupt, credit: not recorded, sha256: 4cbf8244b7cf83645c30c5d98fac3512c87e90f609b9fb2c5c7a20ba32d9a2e6}
counts_from: [gold.cupt]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: true, words: 840, lvcs: 33, lvcs_among_candidates: 33,
  candidates: 120, vectors: toy.vec}
files: {space.json: 170789883e0cb46f262e78735ad8533e98da6dd18c2377d78d15ab1ccc901058, projection.npz: 8739c76e681f900923b900c9df0ef75cf421d39cabb54650c4b9ad19b6a76d85,
  weights.npz: 8739c76e681f900923b900c9df0ef75cf421d39cabb54650c4b9ad19b6a76d85, notes.json: 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a,
  fingerprint.npz: ced97f38aeba2e0a31497bb3a6a987e19a5999dce6fc21730bb94633ae740a90, lemmas.json: d33d9e2669ebc0730eb991c1bed06d6fa0071a1fb88edfbb1b96fa355217c989}
