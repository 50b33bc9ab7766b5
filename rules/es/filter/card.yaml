format: 1
language: es
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/ES/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4c98851f319eb89a345c2ea4fc38f7bd19f3a486731086adf3dbd0a3a210d2f3}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 26220, lvcs: 84, lvcs_among_candidates: 83,
  candidates: 4995}
cross_validation_with_these_rules: {precision: 0.6301, recall: 0.5476, f1: 0.586}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Only 84 training LVCs.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 249}
threshold: 0.29
files: {model.txt: 54cbf01880347065b24bc7a6515e5006bf9ffdd27427631b86895f1b508bfb44, gate.json: 69420ece98089c7274494dd01f9b567b7b10deeef03022f1be477aa70b21c999,
  counts.npz: e2bbfe73cdb6e9440e429cf93e78e4600863bc9af853d56d6e8aa23f49b3771c, knowledge.npz: 97a258ccc16a3b57716251ab8c02e1d6448e48bdc5c937cc613bdd9767e85a82,
  calibration.json: 89725734d7ba7e1ecfda702663ba97982b125f8afc580e3c9e727def02e25c56, fingerprint.npz: 5ae3e7295e9d8e9141a849c0edf466ac8709728625dd71e51a33fab2c481fe44,
  lemmas.json: 71531efae01a922751df0651988627e9f221a0a66b3fbfce5006a45e08301715}
