format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: fa
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 340}
threshold: 0.43
data:
- {file: parseme-1.1/FA/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 1529814c7455f69c59995147a2ef1d007039041bca7f3e00daa7f325449bfec9}
- {file: parseme-1.1/FA/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 1fe17b58ec6fb14eeae6cb35db0e20f07c3b80a43eff9ca49d62e6853daf06c2}
counts_from: [parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 54076, lvcs: 2934, lvcs_among_candidates: 2820,
  candidates: 34861}
cross_validation_with_these_rules: {precision: 0.8821, recall: 0.8316, f1: 0.8561}
weaknesses: Leans on the label compound:lvc, and on the parser that gives it.
files: {trees.json: 9bef4d01077d25d477b4c740d01e90659f823249cd154f40b3c6ed946fee02a3, counts.npz: 11dcba6a17917bce538bb514951742b661143a0ed1fab4f44b40a68a5633fe60,
  lexical.npz: dc074d585f7b1261e32fddc4ea32cb42c0a519b296b3221036454cfb3fa92c2e, fingerprint.npz: db753846763aeef4aceb4cb87a46785f4056a4ddbd3dc145a0bc32567134bfc4,
  lemmas.json: 478981e4fc55713a825244ab8f0ff8217ca3237f03afaf6d66fd1c9437c771f2}
