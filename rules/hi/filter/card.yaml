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
cross_validation_with_these_rules: {precision: 0.877, recall: 0.866, f1: 0.8715}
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
files: {model.txt: 849db21c306dbc65ab8d87d8781174b6f2b0be24460ed0656cb5c03eefee8974, gate.json: 69420ece98089c7274494dd01f9b567b7b10deeef03022f1be477aa70b21c999,
  counts.npz: bf98fec9a9674720f8a0337378100986b4f2090f51f7e2601825314c77e37d3f, knowledge.npz: 18078b422841b22c42c91290f69b6c0cc8ce71077a4eb57e524c5dbb47e2edb1,
  calibration.json: ccdb025702998491953786fcb1c0af38739688fe8454d4fd77cf6e2fe9bfabb9, fingerprint.npz: 9890d999ac3d0b5ab64d3aa010a8062921156def2e45866b193138ebb1ecd080,
  lemmas.json: 0ba9132f3645df8d3460d0fa2b921e6abe18754ddc234f5bce57b5b0d0d68131}
