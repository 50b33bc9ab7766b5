format: 1
language: en
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/EN/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 53200, lvcs: 78, lvcs_among_candidates: 72,
  candidates: 10720}
cross_validation_with_these_rules: {precision: 0.4384, recall: 0.4103, f1: 0.4238}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Only 78 training LVCs, and the corpus leaves many likely ones unmarked, so scores run low.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 247}
threshold: 0.22
files: {model.txt: 927ea203d33b8652af988a020fb3bf8758bc95145e187df9fae788e0d4247776, gates.json: 06b7ced768f3112e2698f4f82bba411133ba6e8c48fe335e16e9ea10bbbee1ee,
  counts.npz: d8959410474935a9d3cf6073339d9462869269d96ac93a5bad1674007b76c8e9, knowledge.npz: 7b1397bd5b029d3333a20a05ae6b2d0794527b35476b5b5dc48874d1974433c3,
  calibration.json: 1f2f9d977a26e0b0398d94b7a64eabb5daf2be1d1fcfd0c39138f59c50f0553b, fingerprint.npz: 5b4793e22d867be642d328822a1ec67d6f8dec44dccf693418157f85302721d2,
  lemmas.json: 1eca2b629a223eecc3b1560ee5e8fab1c4dc937f9d0e59ebae82de39466f8140}
