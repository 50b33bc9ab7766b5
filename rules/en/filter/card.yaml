format: 1
language: en
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-SA 3.0, CC BY-SA 4.0]
data:
- {file: parseme-1.1/EN/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250}
training: {lvcgraph: 0.1.0, seed: 0, words: 53200, lvcs: 78, lvcs_among_candidates: 67, candidates: 2710}
cross_validation_with_these_rules: {precision: 0.3182, recall: 0.359, f1: 0.3373}
classifier: lightgbm
features: {shape: 1, statistics: 1}
threshold: 0.225
files: {model.txt: bfed6b4ecec02aad82fb234599db83ccc80546ce4109346c1e6c065eeb9c05c1, counts.npz: 516225c1640067b2239952a3854116830c145d7544a02253df19ae7dc3a6d85c,
  fingerprint.npz: b44c040e11d89a73e722d85afd54b9a7099ccf09ec3950b72445dabee1ea13cf}
