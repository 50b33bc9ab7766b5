format: 1
language: tree
category: LVC.full
scheme: auto
licence: [that of gold.cupt]
data:
- {file: gold.cupt, credit: not recorded, sha256: e0fa6d4e207a56afc391c043e93d8e2eeab00b97889356073f94d363caba3a36}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: true, words: 2800, lvcs: 101, lvcs_among_candidates: 101,
  candidates: 400}
classifier: tree
features: {second_paper: 1}
settings:
  learner: CART, with the pruning of C4.5
  groups: [morphological, orthographic, lexical, syntactic, statistical, language-specific]
threshold: 0.5
files: {lexicon.json: 37f55d9da3d0daad22ddfc3b90b6b2f75a6eafb6886e02c336f3f2828a222bf6, tree.json: d4ed4ec5a4cad2367e1a94e06eb4d2ad8ec9b30f3af39e437c454351f7437592,
  fingerprint.npz: 755ea0d9cf56475fc2b533f6fe1691ca7269364c4461de4e94b84e2d3cd758a9, lemmas.json: 8a9c41172b6874338901d97dbc3d8b37f7a0f5126029e0f5becf2c2def4949a3}
