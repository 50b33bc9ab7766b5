format: 2
licence: [that of gold.cupt]
language: toy
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: false, trees: 120}
threshold: 0.5
data:
- {file: gold.cupt, credit: not recorded, sha256: 4cbf8244b7cf83645c30c5d98fac3512c87e90f609b9fb2c5c7a20ba32d9a2e6}
counts_from: [gold.cupt]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: true, words: 840, lvcs: 33, lvcs_among_candidates: 33,
  candidates: 120}
cross_validation_with_these_rules: {precision: 1.0, recall: 1.0, f1: 1.0}
decisions:
- {file: decided.csv, credit: decisions, sha256: fa3da964333b3f953604996df8b9acf23e4ab1263614e848f76acedcddd4beed}
files: {trees.json: 432bd488e8fce3aff6fb1f028fb8b258557078b3678efb6627aa42f6056ffd58, counts.npz: da76aeb0a85ca38fee1f453c32123c186a2f3d2f2b5d7a501c02e27127f23f85,
  lexical.npz: 9ced3a1c78cea13fb30f746e7e10f94e60e98740948425d52ace47daca6311b0, fingerprint.npz: ced97f38aeba2e0a31497bb3a6a987e19a5999dce6fc21730bb94633ae740a90,
  lemmas.json: d33d9e2669ebc0730eb991c1bed06d6fa0071a1fb88edfbb1b96fa355217c989, feedback-corpus.npz: 945ea6e20b3211bdfc623f41ee46e8ca48483ff511ce3121da746aa8fd60128f}
