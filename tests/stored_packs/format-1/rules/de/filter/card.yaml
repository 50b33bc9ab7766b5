format: 1
language: de
category: LVC.full
scheme: auto
licence: [that of gold.cupt]
data:
- {file: gold.cupt, credit: not recorded, sha256: 75f357149e17f3a09b6e8773a0776f31fffff7465bc170acb5814f67227d0bb2}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: true, words: 840, lvcs: 33, lvcs_among_candidates: 33,
  candidates: 120}
classifier: tree
features: {second_paper: 1}
settings:
  learner: CART, with the pruning of C4.5
  groups: [orthographic, morphological, lexical]
threshold: 0.5
files: {lexicon.json: 3d7e48a19d8b82f2259734403c4f90ddef2843603476721f4287465a45fc36c3, tree.json: bd3dee4da490d0ff88fa45f0fb44e664aef4f9ebd62088108b58102428a035f9,
  fingerprint.npz: 638780e1ab23832047e61c01cc9bac324702607560a23be4d0937235b0043485, lemmas.json: 1d45cb8aa8223e8bd48d9ed80ba0d1941fe6bc4b12498530c8fdc6ce480f9d26}
