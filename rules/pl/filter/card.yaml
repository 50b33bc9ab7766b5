format: 1
language: pl
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/PL/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: c27861dfb7ae31fa11dbfe19cbecb2c68d313ab3be8e2bdc0b35633aa5581631}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 26014, lvcs: 153, lvcs_among_candidates: 140,
  candidates: 7546}
cross_validation_with_these_rules: {precision: 0.7073, recall: 0.5686, f1: 0.6304}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Trained on the dev split alone.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 272}
threshold: 0.32
files: {model.txt: 89e7b68126d058f62d14b70598fc0cf0e0128f56e860cf18ae26fbe529f913e8, gates.json: 29ddec68a9b1596e5df9af05c051577c77b0579b9334a32d2d6acf58b6c655f2,
  counts.npz: f31a9720e430318257a478eae8e0c5cf36b127100492e3b5993cb2cfc880d969, knowledge.npz: 2f95f7742a829ab259e4052d13a009702d34fe5a63aafbaa60dcb5dfbea2de84,
  calibration.json: fe5c662ca25b64d8cb08438c830f12ce7054ceafeab20e81fb27be261ca9a6a9, fingerprint.npz: 73289f1411bde026f45bddd703d717676fc39c8c9580c7025079be69e1b905ae,
  lemmas.json: f1251c0ef072dc8318717f102d04ac900746323653d52680c535c7214df56233}
