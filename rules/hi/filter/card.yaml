format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: hi
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 328}
threshold: 0.44
data:
- {file: parseme-1.1/HI/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 60320965072a2f3727313abd5ec8341193894113059aa1171f811c00bee34f6f}
counts_from: [parseme-1.1/HI/train.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 17850, lvcs: 321, lvcs_among_candidates: 318,
  candidates: 4399}
cross_validation_with_these_rules: {precision: 0.8844, recall: 0.8816, f1: 0.883}
weaknesses: News text only.
files: {trees.json: 7871af80bf05c5362bc4d5e321093797c7d59c8d8e46c342f7ae8f6c9fa6f494, counts.npz: 858294bc8be7466e4b0849d7e24c6ef69d92c2d06f54a9878fd85656f1c6e2c9,
  lexical.npz: 84ee0c5a5b6bfe77ea6d34546a556e99fa0f726b1db632d66771122a42ec7ac2, fingerprint.npz: 515b1d7f2d316513eb408439a702776c4dc164c3ac627534d41327fc056d44d3,
  lemmas.json: 0ba9132f3645df8d3460d0fa2b921e6abe18754ddc234f5bce57b5b0d0d68131}
