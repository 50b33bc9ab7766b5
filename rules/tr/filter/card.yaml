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
cross_validation_with_these_rules: {precision: 0.5935, recall: 0.6489, f1: 0.62}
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
files: {model.txt: 35b5df2263a7e1a939a17a6fb907e042513661533669a603defe6eaa179b12c3, gates.json: 4d97c279af3891cf0801a90990c53592ef0e1e8f8c96465138be9a38c1a56500,
  counts.npz: 3281674282492ead73298abf1ff35a0a05d8e9c78f1bb0c3f31713fd114b9600, knowledge.npz: 6422db1a1f3c5d68d3e0998a4073c033965a0dcd990b9c3bcdd7dd45fa29f930,
  calibration.json: 0b2a0b1634885e7be4aee5b12a72bb9bac09639ab475093820f4270260cf03fd, fingerprint.npz: be77c3f4689ac18dc557d42d80a92c9c8796ce598efe30069ed1345d79cbebe1,
  lemmas.json: 9f9dad0cffb1e0bb5594cd02e813473fc4f0c238b82902ae5cf2e202d8ad10c2}
