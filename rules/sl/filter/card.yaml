format: 1
language: sl
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/SL/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 2a9c10975f44e4cba0e045cdb1ca7338fb4a4b3687e3277c34223f778e5b8bc5}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 38146, lvcs: 30, lvcs_among_candidates: 29,
  candidates: 12500}
cross_validation_with_these_rules: {precision: 0.4286, recall: 0.5, f1: 0.4615}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Only 30 training LVCs, from parses in the JOS scheme with many unattached words.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 231}
threshold: 0.23
files: {model.txt: 9d77f63f6df88fbd57d6fd4fb35a5b14bb3fcd6045e5aa0ee0a73067eb9f941e, gates.json: 8b0177e424e95f3a4650c3058e148a2f09d6cd76bc4b36f972b0fdeaf83433b5,
  counts.npz: 9e835b736f0a613293cdaa58f9f4db16d1de49ba6be64d90be70f8f9b57852c8, knowledge.npz: 84d578fb43fc75895380a0e37b26ce3e80e8238ec2655ee380051dd5e2493aa0,
  calibration.json: a2392f3576c043be4fe18b9979b35f3eea66d91e8df289ada45b0d37c372abcb, fingerprint.npz: 2b8a2fa25a6d9c139103fa130e7600d58c01696f6ada33bb03ecf02422fcab26,
  lemmas.json: 8d9305208f22962bc93404cd87ae109be5cbba52abf6fdf6e2ec380f20e9e761}
