format: 1
language: bg
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/BG/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 78593bbc4dbebf6dc2386520ab772a79c7859cae3c6185e1c59e000a2404e2a5}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 42020, lvcs: 214, lvcs_among_candidates: 199,
  candidates: 21039}
cross_validation_with_these_rules: {precision: 0.6453, recall: 0.5187, f1: 0.5751}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Trained on the dev split alone.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 292}
threshold: 0.29
files: {model.txt: 79ea63c6d979a9921a2d979e52b122a8d249a5223abf48420573f34dee5eb718, gates.json: 1cf7cec062cf7aea456198c97bfe4b4176daf97e3a0176aeb4428d8765c09c8d,
  counts.npz: 65623f7c30b1cfd3e815ee899e0aa7e359353f18072f18570c727812c8c2fcc5, knowledge.npz: 593f5f5c0b1c503a656c4cd01252d14f39165f143a31b4a1ac5d0b47bd5195c5,
  calibration.json: a53adab035038d1c7d8c91bf19d4040a5505e60dd630d65f2ddf10eb8385ebf2, fingerprint.npz: 0374a90ea178b0772474c8ef25e17a753f04b894854656874a726da8c038270b,
  lemmas.json: 37c3c835c1ad80d59d117b1c751e14d299c748b12b13e16102b0f1aef6c24c16}
