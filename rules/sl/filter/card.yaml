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
cross_validation_with_these_rules: {precision: 0.3889, recall: 0.4667, f1: 0.4242}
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
threshold: 0.21
files: {model.txt: abb7392cdd81c2440c4b388fc860b45ce4b4fccbfa65f7d354f25c5da81ef596, gate.json: 69420ece98089c7274494dd01f9b567b7b10deeef03022f1be477aa70b21c999,
  counts.npz: b8ea0c0e3b410038c109b797d3c03a47a08d9bccc3ccaa01346a5b3724f57287, knowledge.npz: 84d578fb43fc75895380a0e37b26ce3e80e8238ec2655ee380051dd5e2493aa0,
  calibration.json: 01365c2b569802ade491657361e74e2b6132a4677e1398a5c4cce04be4585bac, fingerprint.npz: df0922b078224ebd836808726e1448c07b8f95853bc39fa07ee621a9675ccff4,
  lemmas.json: 8d9305208f22962bc93404cd87ae109be5cbba52abf6fdf6e2ec380f20e9e761}
