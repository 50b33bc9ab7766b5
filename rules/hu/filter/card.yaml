format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: hu
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 249}
threshold: 0.36
data:
- {file: parseme-1.1/HU/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: d786c7a2de6a6f81e939b20da8818c50b5371c9a64b239e9ac2793f6afa58427}
counts_from: [parseme-1.1/HU/dev.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 15564, lvcs: 85, lvcs_among_candidates: 81,
  candidates: 10276}
cross_validation_with_these_rules: {precision: 0.8209, recall: 0.6471, f1: 0.7237}
weaknesses: Only 85 training LVCs, from legal text in the Szeged scheme.
files: {trees.json: 753491b534e3fc1041fa142ec72a95ffa4968b79bf996798d98b14e6bfb58596, counts.npz: 0c41ff22128c9d9354432569795448c729bc4b48bff44608dee87993fd2c448c,
  lexical.npz: e4ed2bd976d374802e00d610117fe5280c1a83bbeb08fe90b191b455cb9098ae, fingerprint.npz: 52a60e93593f96298f7e305b6657e193c653b1b68b3f7c2ec53e07320218849c,
  lemmas.json: a0fea59c631dca975bdf6f5927eec375e8061f0a83b879b92a6301c66c8fe92a}
