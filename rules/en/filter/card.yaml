format: 1
language: en
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-SA 3.0, CC BY-SA 4.0]
data:
- {file: parseme-1.1/EN/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250}
training: {lvcgraph: 0.1.0, seed: 0, words: 53200, lvcs: 78, lvcs_among_candidates: 67, candidates: 2710}
cross_validation_with_these_rules: {precision: 0.303, recall: 0.3846, f1: 0.339}
classifier: lightgbm
features: {shape: 1, statistics: 1}
threshold: 0.2
files: {model.txt: 8bb8929126cb42356bc08a657bff9960b69bd54e0cdef4274bdfeb02e0a8a7ad, counts.npz: 516225c1640067b2239952a3854116830c145d7544a02253df19ae7dc3a6d85c,
  fingerprint.npz: b44c040e11d89a73e722d85afd54b9a7099ccf09ec3950b72445dabee1ea13cf, lemmas.json: 1eca2b629a223eecc3b1560ee5e8fab1c4dc937f9d0e59ebae82de39466f8140}
