format: 1
language: eu
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/EU/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4eabe33a2d3c42ccb5036dd79b0eea8f0d6744a88972907b1077cac1523e6093}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 21604, lvcs: 382, lvcs_among_candidates: 371,
  candidates: 9341}
cross_validation_with_these_rules: {precision: 0.7757, recall: 0.7513, f1: 0.7633}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Trained on the dev split alone, half of it in the BDT scheme.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 340}
threshold: 0.38
files: {model.txt: 4f9e3bbe116bd1d0a7e3d016d815ae079767cd168908dc224a1a5587fa0a71bd, gates.json: e24b34a1696970b297ad7c347ceba7cb649f50cff7fe01ee70da7e2b8c25dd34,
  counts.npz: 65793a99906fa50e69ed95b3375c7c9791c811fa8d7c812645d8172898f70804, knowledge.npz: 0bb11d16743308ef6a3546d014688dde33942479a3f1385a80733d11b54d1bf6,
  calibration.json: 9e28e988d25c2b652035af054fbb12840e776aff97a74d0fb694147ee53648d6, fingerprint.npz: 2b59e9d750c8c09928faa22fa07d54c9940d83ef47d5ee21016a351b05b4b582,
  lemmas.json: 75cdc41a5228a6f715c36c1c5135804663b7c816bb280ad7f7929fff8b105e27}
