format: 2
licence: [that of gold.cupt]
language: tree
category: LVC.full
scheme: auto
classifier: tree
settings:
  learner: CART, with the pruning of C4.5
  groups: [morphological, orthographic, lexical, syntactic, statistical, language-specific]
threshold: 0.5
data:
- {file: gold.cupt, credit: not recorded, sha256: 4cbf8244b7cf83645c30c5d98fac3512c87e90f609b9fb2c5c7a20ba32d9a2e6}
counts_from: [gold.cupt]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: true, words: 840, lvcs: 33, lvcs_among_candidates: 33,
  candidates: 120}
files: {lexicon.json: d7c44cb8a352a43173b2b2a534bd77b3802a4db1b22346c612e8daf4cab9a465, tree.json: c5c98ea9583a00a5f6a5fd310068f7b7d7190be3fcd95bd1022dde9b90c950b1,
  fingerprint.npz: ced97f38aeba2e0a31497bb3a6a987e19a5999dce6fc21730bb94633ae740a90, lemmas.json: d33d9e2669ebc0730eb991c1bed06d6fa0071a1fb88edfbb1b96fa355217c989}
