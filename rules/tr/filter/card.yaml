format: 1
language: tr
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/TR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4d61316e3a002362307bc57d66b1ee8c8d60f998941610e5a7fc62f4f1fe9005}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 27196, lvcs: 225, lvcs_among_candidates: 220,
  candidates: 9198}
cross_validation_with_these_rules: {precision: 0.581, recall: 0.6533, f1: 0.6151}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Trained on the ITU scheme, whose derived words are split otherwise than in UD.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 296}
threshold: 0.31
files: {model.txt: 850ecedaaf0d9c7e58eb93159ffe3fcec257e87f2b1ef161bce10e034fd4105e, gate.json: 69420ece98089c7274494dd01f9b567b7b10deeef03022f1be477aa70b21c999,
  counts.npz: da20d634673ce22ca9b91eb5d09940c98e7570e09a7a937f10742f8fa261dcae, knowledge.npz: 6422db1a1f3c5d68d3e0998a4073c033965a0dcd990b9c3bcdd7dd45fa29f930,
  calibration.json: 31b3b3f2f3774cdb94ccb0bcc60d4a5aa2775de57021521c06b44a229356e0f1, fingerprint.npz: fa1e5c2796da51f26297f2d3c7b7355d91749356dab08d0bbce13411b1b67918,
  lemmas.json: 9f9dad0cffb1e0bb5594cd02e813473fc4f0c238b82902ae5cf2e202d8ad10c2}
