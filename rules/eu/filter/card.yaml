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
cross_validation_with_these_rules: {precision: 0.7972, recall: 0.7513, f1: 0.7736}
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
threshold: 0.39
files: {model.txt: 6102e13c0ff6435aaba0ab02e210d19c6de982f78060c3a03c5af2ab7d960771, gate.json: 69420ece98089c7274494dd01f9b567b7b10deeef03022f1be477aa70b21c999,
  counts.npz: 81937055dbb06b2d80cc5e46eb412255486035fcb9c4e2cbfde520fb7324b110, knowledge.npz: 0bb11d16743308ef6a3546d014688dde33942479a3f1385a80733d11b54d1bf6,
  calibration.json: 81bc7924d27fb16e9f1e1a7b62513c678ee15dddd3ac88d60389149970d9c3ca, fingerprint.npz: 16a2767c006b94f6a036ffcd03847edd1ea5992acc923669103b4b09f7cfbfca,
  lemmas.json: 75cdc41a5228a6f715c36c1c5135804663b7c816bb280ad7f7929fff8b105e27}
