format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: bg
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 292}
threshold: 0.29
data:
- {file: parseme-1.1/BG/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 78593bbc4dbebf6dc2386520ab772a79c7859cae3c6185e1c59e000a2404e2a5}
counts_from: [parseme-1.1/BG/dev.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 42020, lvcs: 214, lvcs_among_candidates: 199,
  candidates: 21039}
cross_validation_with_these_rules: {precision: 0.6453, recall: 0.5187, f1: 0.5751}
weaknesses: Trained on the dev split alone.
files: {trees.json: dcb129747833d809d7d640220257ce476fa48c073fabbe92d412008e5cbd93f9, counts.npz: 527229ad1e40f58e816efdae9ddd1856f278294f7fdceafceafd30c45e44e5a9,
  lexical.npz: e82f07cedb7b4c24d9f27f530ffe3bd370163dc2896255aabcc447af58fe2db7, fingerprint.npz: 0374a90ea178b0772474c8ef25e17a753f04b894854656874a726da8c038270b,
  lemmas.json: 37c3c835c1ad80d59d117b1c751e14d299c748b12b13e16102b0f1aef6c24c16}
