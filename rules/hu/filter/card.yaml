format: 1
language: hu
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/HU/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: d786c7a2de6a6f81e939b20da8818c50b5371c9a64b239e9ac2793f6afa58427}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 15564, lvcs: 85, lvcs_among_candidates: 81,
  candidates: 10276}
cross_validation_with_these_rules: {precision: 0.7826, recall: 0.6353, f1: 0.7013}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Only 85 training LVCs, from legal text in the Szeged scheme.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 249}
threshold: 0.35
files: {model.txt: 268b3cc807a82c8e790ecb31d1aa54d99be63b8c07c2c85914ecfcc02c0365b9, gate.json: 69420ece98089c7274494dd01f9b567b7b10deeef03022f1be477aa70b21c999,
  counts.npz: a61a54f37697c8b38f61d1feed17aa1ad419b5296a0e66d082c482c164a9cd64, knowledge.npz: 48cba75106bba56e6062a500e9e43c4fb0baa7088b492b03ae91e9d808405a19,
  calibration.json: a5230a4dfb6b511a11f4c51d41fa00e8f215711f57dad0845fa36207c4a291c3, fingerprint.npz: b75da2cb3f64916ca162eb2117e07bd47d37257f7f8a5036cc7f34036e43a944,
  lemmas.json: a0fea59c631dca975bdf6f5927eec375e8061f0a83b879b92a6301c66c8fe92a}
