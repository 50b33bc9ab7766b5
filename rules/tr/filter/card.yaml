format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: tr
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 296}
threshold: 0.31
data:
- {file: parseme-1.1/TR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4d61316e3a002362307bc57d66b1ee8c8d60f998941610e5a7fc62f4f1fe9005}
counts_from: [parseme-1.1/TR/dev.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 27196, lvcs: 225, lvcs_among_candidates: 220,
  candidates: 9198}
cross_validation_with_these_rules: {precision: 0.5935, recall: 0.6489, f1: 0.62}
weaknesses: Trained on the ITU scheme, whose derived words are split otherwise than in UD.
files: {trees.json: fc18acd53d3eb03ad8733b1ad7fef16014c972eea459e4336445cefba3608a54, counts.npz: ad3189863eaa404cd2721c7da07789746be1127935209b7cae44044fc459ffe4,
  lexical.npz: 15e69e3d094b1bfb1dc9864357b6eb1e415c3e6c8bfee44e535145fb64474937, fingerprint.npz: be77c3f4689ac18dc557d42d80a92c9c8796ce598efe30069ed1345d79cbebe1,
  lemmas.json: 9f9dad0cffb1e0bb5594cd02e813473fc4f0c238b82902ae5cf2e202d8ad10c2}
