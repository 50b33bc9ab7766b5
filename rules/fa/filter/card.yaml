format: 1
language: fa
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/FA/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 1529814c7455f69c59995147a2ef1d007039041bca7f3e00daa7f325449bfec9}
- {file: parseme-1.1/FA/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 1fe17b58ec6fb14eeae6cb35db0e20f07c3b80a43eff9ca49d62e6853daf06c2}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 54076, lvcs: 2934, lvcs_among_candidates: 2820,
  candidates: 34861}
cross_validation_with_these_rules: {precision: 0.8821, recall: 0.8316, f1: 0.8561}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Leans on the label compound:lvc, and on the parser that gives it.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 340}
threshold: 0.43
files: {model.txt: 7d087f9f7ffb2ba8bd67ad326a1b76b1f1b446145504f0f2ebf1dc4b7d9925b3, gates.json: e24b34a1696970b297ad7c347ceba7cb649f50cff7fe01ee70da7e2b8c25dd34,
  counts.npz: c9b757625d93bc1065d954d4a49efebf45ecf1e51c578b18e671562dd7179d0f, knowledge.npz: dcab5791634b890579b58a530006451674c5986ebd73372e499ead6f96f6ebcf,
  calibration.json: c970d2fb2b3d681fbd6e72aaeefa1b3e883c4e28d8c9e1e97f583a55ff30b0a0, fingerprint.npz: db753846763aeef4aceb4cb87a46785f4056a4ddbd3dc145a0bc32567134bfc4,
  lemmas.json: 478981e4fc55713a825244ab8f0ff8217ca3237f03afaf6d66fd1c9437c771f2}
