format: 1
language: bg
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/BG/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 78593bbc4dbebf6dc2386520ab772a79c7859cae3c6185e1c59e000a2404e2a5}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 42020, lvcs: 214, lvcs_among_candidates: 199,
  candidates: 21039}
cross_validation_with_these_rules: {precision: 0.6344, recall: 0.5514, f1: 0.59}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Trained on the dev split alone.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 292}
threshold: 0.3
files: {model.txt: 6123a1325aff5bfe9e8b245a6fd1de5b06d5c24ede584a7a83d14508fe9f6bf4, gate.json: 69420ece98089c7274494dd01f9b567b7b10deeef03022f1be477aa70b21c999,
  counts.npz: cf5ce8f4037da2105432442e8cbeed8bb6b9d1414fcb04306069e096225ee9d3, knowledge.npz: 593f5f5c0b1c503a656c4cd01252d14f39165f143a31b4a1ac5d0b47bd5195c5,
  calibration.json: 015b257b0454fc34a3b304fa8ab02f0e82e0c531be61ef3701dd0b7ef95edda9, fingerprint.npz: 8eb9ce7f10246e5142c852ada9e52c60b1d42f4b82e0c63ae415d678ae0d1071,
  lemmas.json: 37c3c835c1ad80d59d117b1c751e14d299c748b12b13e16102b0f1aef6c24c16}
