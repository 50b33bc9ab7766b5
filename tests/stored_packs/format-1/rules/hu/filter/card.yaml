format: 1
language: hu
category: LVC.full
scheme: auto
licence: [that of gold.cupt]
data:
- {file: gold.cupt, credit: not recorded, sha256: ae9524ee66e82a1298cdf6e8a6fa2725e6558cf30f3b9c5fec4ea3ecbec23cee}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: true, words: 840, lvcs: 33, lvcs_among_candidates: 33,
  candidates: 120}
classifier: tree
features: {second_paper: 1}
settings:
  learner: CART, with the pruning of C4.5
  groups: [orthographic, morphological, lexical]
threshold: 0.5
files: {lexicon.json: 7938a1189a66ba85b574596a2f2fdd80178000dfdeb9cf23f384fb78bb735477, tree.json: 4b69913637b3e5e4b14c3a09da818450d3b8f1bc84c00b97e311f8bc08cb608b,
  fingerprint.npz: b28d9c89dcdf00d14b3ac536e0594c1c0b1eb497c13fd51e619a9cbe29eebf85, lemmas.json: 8a9c41172b6874338901d97dbc3d8b37f7a0f5126029e0f5becf2c2def4949a3}
