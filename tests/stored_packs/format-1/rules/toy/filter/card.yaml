format: 1
language: toy
category: LVC.full
scheme: auto
licence: [that of gold.cupt]
data:
- {file: gold.cupt, credit: not recorded, sha256: e0fa6d4e207a56afc391c043e93d8e2eeab00b97889356073f94d363caba3a36}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: true, words: 2800, lvcs: 101, lvcs_among_candidates: 101,
  candidates: 400}
cross_validation_with_these_rules: {precision: 1.0, recall: 1.0, f1: 1.0}
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: false, trees: 120}
threshold: 0.5
files: {model.txt: 7541b6a5583be0c4a787dc23e6f7371166d6671a783598bfb9cff120b12a2a21, gates.json: d07a6893722f49d58256b8cfc95825e05cb3b1e683c28d6eb483bb9c23dfeefa,
  counts.npz: 5035cdcc95001e833305433cbb9f897d607dafbc3d97ff335f3efc562d329d2b, knowledge.npz: 212c9f0af46c50e88452677bd03e4122edd451e2f92265ca81201cd3309a67a5,
  calibration.json: 5e3e98d523432da830be5206c559cd27b32d5b4789dc56dbfaeab30f54775ebc, fingerprint.npz: 755ea0d9cf56475fc2b533f6fe1691ca7269364c4461de4e94b84e2d3cd758a9,
  lemmas.json: 8a9c41172b6874338901d97dbc3d8b37f7a0f5126029e0f5becf2c2def4949a3}
