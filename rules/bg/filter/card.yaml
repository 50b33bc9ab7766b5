format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 4.0, GPL 3, MIT, ODbL]
shared_knowledge: [parseme-1.1/BG/dev.cupt, more/BG/1.0-unparsed.cupt.xz, parseme-1.1/ES/dev.cupt, more/ES/1.1-train.cupt.xz,
  more/ES/1.0-parsed.cupt.xz, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt, FacebookAI/xlm-roberta-base
    (Conneau et al. 2020), 'the dictionaries of simplemma (Barbaresi), for the forms of light verbs',
  the model-labelled lists of lvcgraph]
language: bg
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 220}
threshold: 0.3
data:
- {file: parseme-1.1/BG/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 78593bbc4dbebf6dc2386520ab772a79c7859cae3c6185e1c59e000a2404e2a5}
- {file: more/BG/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 803ef8d67bf0d9f3203c1aa4bc5fc36e18617c625ca9b0a5a6163c19d3e72123}
counts_from: [parseme-1.1/BG/dev.cupt, more/BG/1.0-unparsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 240835, lvcs: 214, lvcs_among_candidates: 199,
  candidates: 21633}
cross_validation_with_these_rules: {precision: 0.6629, recall: 0.5514, f1: 0.602}
weaknesses: Only the dev split is parsed; the rest teaches words, and no shapes.
guidelines:
  threshold: 0.39
  judgements: 415
  cross_validation: {precision: 0.8849, recall: 0.7035, f1: 0.7838}
files: {trees.json: b8d85b92cc979b70f2745e81d90c817291c21ca08591d07f4838adf3b94a9721, counts.npz: 70e28a72c9e21754267a44db437d136effac240965a915a8e59cba9a6a031651,
  lexical.npz: 3fc9cd2d7c0de8c6e4f70fddc7918e85831e4931f1e222656ccf26513e7389c6, senses.json: a1f98dfafb12d3cb0ba762c2f6a2dd5a5ab4922e334b9c6b4195dd47e212b4d5,
  guidelines.json: 0b048335f970149cef04c9c7a9c01f9e9ddbd768472a75fddf8dc0cc1c63c5f6, fingerprint.npz: fd3e1826d5bd9be9c26d5faaa1683a0d1b0f8943558ac86569f9e39825c8634b,
  lemmas.json: 4c4e16049fee48977ee9def1ac2bb856e12de3eff3fec35b2c94ddc61b5f0061, verbs.json: bea5e0e1a5325d335f63c3d1a424d862a1795e5aeb83bc71bf6966d648a3bed7}
