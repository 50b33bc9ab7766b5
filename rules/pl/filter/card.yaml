format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: pl
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 272}
threshold: 0.32
data:
- {file: parseme-1.1/PL/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: c27861dfb7ae31fa11dbfe19cbecb2c68d313ab3be8e2bdc0b35633aa5581631}
counts_from: [parseme-1.1/PL/dev.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 26014, lvcs: 153, lvcs_among_candidates: 140,
  candidates: 7546}
cross_validation_with_these_rules: {precision: 0.7073, recall: 0.5686, f1: 0.6304}
weaknesses: Trained on the dev split alone.
files: {trees.json: 9a99fd568534ac1803698adb0ceac73895832d8babee7ef77aba9fccfc01da8e, counts.npz: 39e05509bff14c35d701ab8864ea5e37d8519d46139ce5b9d45dde132569771d,
  lexical.npz: 21bc44ea6a765c32679eda337be65c33e5c03141ca8f579ef72c2d243b45c99a, fingerprint.npz: 73289f1411bde026f45bddd703d717676fc39c8c9580c7025079be69e1b905ae,
  lemmas.json: f1251c0ef072dc8318717f102d04ac900746323653d52680c535c7214df56233}
