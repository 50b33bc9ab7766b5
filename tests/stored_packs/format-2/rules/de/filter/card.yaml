format: 2
licence: [that of gold.cupt]
language: de
category: LVC.full
scheme: auto
classifier: tree
settings:
  learner: CART, with the pruning of C4.5
  groups: [orthographic, morphological, lexical]
threshold: 0.5
data:
- {file: gold.cupt, credit: not recorded, sha256: 75f357149e17f3a09b6e8773a0776f31fffff7465bc170acb5814f67227d0bb2}
counts_from: [gold.cupt]
training:
  lvcgraph: 0.2.0
  seed: 0
  from_scratch: true
  words: 840
  lvcs: 33
  lvcs_among_candidates: 33
  candidates: 120
  features: [orthographic, morphological, lexical]
files: {lexicon.json: a6e52f6b8347217250e0361944803f87817ddccd409626805352ab2023ae81fc, tree.json: bd3dee4da490d0ff88fa45f0fb44e664aef4f9ebd62088108b58102428a035f9,
  fingerprint.npz: 638780e1ab23832047e61c01cc9bac324702607560a23be4d0937235b0043485, lemmas.json: 96bb35d98f02bda9a2f22a447c6c7787a5bbebcee71182462d13b98ffa94300c}
