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
cross_validation_with_these_rules: {precision: 0.6533, recall: 0.5833, f1: 0.6164}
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
threshold: 0.31
files: {model.txt: 2da8e342510c2d0486ea292ebb208e88cd6908937f4c38b20494c080272ce48b, gates.json: 27281eeb3424d4839b9bb70349653aeb2fee95476fcdcd797560293944631e9b,
  counts.npz: 579e5782c4f70ffd66a78524cc72d4880fe5c34c8304c3e42bed4b8b78e89ba9, knowledge.npz: 97a258ccc16a3b57716251ab8c02e1d6448e48bdc5c937cc613bdd9767e85a82,
  calibration.json: 2f7dc49421ff9dbea5f22ca520a139979c072df33596c62d7da2c8cef4ba694c, fingerprint.npz: ad6ab7a8800acf3c0156f8b29c6eafb2443b79efff50a8d222e26fa2c9b74d59,
  lemmas.json: 71531efae01a922751df0651988627e9f221a0a66b3fbfce5006a45e08301715}
