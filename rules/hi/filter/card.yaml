format: 1
language: hi
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/HI/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 60320965072a2f3727313abd5ec8341193894113059aa1171f811c00bee34f6f}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 17850, lvcs: 321, lvcs_among_candidates: 318,
  candidates: 4399}
cross_validation_with_these_rules: {precision: 0.8844, recall: 0.8816, f1: 0.883}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: News text only.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 328}
threshold: 0.44
files: {model.txt: e8f88a7c6d4f04270fe5affeaf0a623f1dd328a9f06e57130ea8aa21e399a8bf, gates.json: e24b34a1696970b297ad7c347ceba7cb649f50cff7fe01ee70da7e2b8c25dd34,
  counts.npz: 6645fb637e1f9650879e8eeebe330b094246eb7e7f282280db5ac82bd3d9668b, knowledge.npz: 18078b422841b22c42c91290f69b6c0cc8ce71077a4eb57e524c5dbb47e2edb1,
  calibration.json: 85926cd99c8228bad92029ffdaa546656b26cdb2246d1b5833c1b02ebaaface9, fingerprint.npz: 515b1d7f2d316513eb408439a702776c4dc164c3ac627534d41327fc056d44d3,
  lemmas.json: 0ba9132f3645df8d3460d0fa2b921e6abe18754ddc234f5bce57b5b0d0d68131}
