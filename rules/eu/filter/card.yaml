format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: eu
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 340}
threshold: 0.38
data:
- {file: parseme-1.1/EU/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4eabe33a2d3c42ccb5036dd79b0eea8f0d6744a88972907b1077cac1523e6093}
counts_from: [parseme-1.1/EU/dev.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 21604, lvcs: 382, lvcs_among_candidates: 371,
  candidates: 9341}
cross_validation_with_these_rules: {precision: 0.7757, recall: 0.7513, f1: 0.7633}
weaknesses: Trained on the dev split alone, half of it in the BDT scheme.
files: {trees.json: 66c21f49392403907db27ef131e7aedf10411e21d2275d7f3242eb4984236d9a, counts.npz: f970e76725dba32d69a7555a14f2c5f936101615c3de9dc9052d3f440d8e1886,
  lexical.npz: b2b04b8b6d8af4f154986108fec743c13747200cb482c723496d9c6f66224d89, fingerprint.npz: 2b59e9d750c8c09928faa22fa07d54c9940d83ef47d5ee21016a351b05b4b582,
  lemmas.json: 75cdc41a5228a6f715c36c1c5135804663b7c816bb280ad7f7929fff8b105e27}
