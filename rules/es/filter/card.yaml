format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: es
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 249}
threshold: 0.31
data:
- {file: parseme-1.1/ES/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4c98851f319eb89a345c2ea4fc38f7bd19f3a486731086adf3dbd0a3a210d2f3}
counts_from: [parseme-1.1/ES/dev.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 26220, lvcs: 84, lvcs_among_candidates: 83,
  candidates: 4995}
cross_validation_with_these_rules: {precision: 0.6533, recall: 0.5833, f1: 0.6164}
weaknesses: Only 84 training LVCs.
files: {trees.json: 4349348cc306209f4a66406c12929d73bcc758f41dfad23f5f37478c68aa2645, counts.npz: 5f48ad24a09ba2c9116c49f3961869cabbf191dc05b89779d8e4d828844d2fba,
  lexical.npz: 50bda47ac3db2242dc0dfaf1b3cca7c4ca4f069c3bf3578052c44ec18e39c73a, fingerprint.npz: ad6ab7a8800acf3c0156f8b29c6eafb2443b79efff50a8d222e26fa2c9b74d59,
  lemmas.json: 71531efae01a922751df0651988627e9f221a0a66b3fbfce5006a45e08301715}
