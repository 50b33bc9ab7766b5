format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: en
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 247}
threshold: 0.22
data:
- {file: parseme-1.1/EN/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250}
counts_from: [parseme-1.1/EN/train.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 53200, lvcs: 78, lvcs_among_candidates: 72,
  candidates: 10720}
cross_validation_with_these_rules: {precision: 0.4384, recall: 0.4103, f1: 0.4238}
weaknesses: Only 78 training LVCs, and the corpus leaves many likely ones unmarked, so scores run low.
files: {trees.json: 35c2f7819035d64981a1bdb204dcb4a6e6e236a1da20a232a5d34a93a34e5701, counts.npz: e633a8b72cf372a2b35c24503120c5b0552cc9ff19793828637c2044ed01cb0e,
  lexical.npz: 69017fd85f0af2f4935b111048bc3374fd8b28144d5ef5d3b763109768528a53, fingerprint.npz: 5b4793e22d867be642d328822a1ec67d6f8dec44dccf693418157f85302721d2,
  lemmas.json: 1eca2b629a223eecc3b1560ee5e8fab1c4dc937f9d0e59ebae82de39466f8140}
