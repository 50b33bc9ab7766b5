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
cross_validation_with_these_rules: {precision: 0.8845, recall: 0.8327, f1: 0.8578}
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
files: {model.txt: d3908f7bf6da7d3bdbd4aac7d6b3002b6d87cd4ed6f97a0616dc87072888f817, gates.json: d6c8c189e6bc5996a8eb9c0167b318950fbea6829457b3b628e54f0dac6907d7,
  counts.npz: c9b757625d93bc1065d954d4a49efebf45ecf1e51c578b18e671562dd7179d0f, knowledge.npz: dcab5791634b890579b58a530006451674c5986ebd73372e499ead6f96f6ebcf,
  calibration.json: 285961c59c89e0aba78cae47ae19df492015cef85f880bbb5f5f2711224c2ac6, fingerprint.npz: 91ef4030121036a7fe5b6d96f31e8457f4b98f1b6ab4906e802a7ad10e9c94ce,
  lemmas.json: 478981e4fc55713a825244ab8f0ff8217ca3237f03afaf6d66fd1c9437c771f2}
