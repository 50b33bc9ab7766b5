format: 1
language: pl
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/PL/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: c27861dfb7ae31fa11dbfe19cbecb2c68d313ab3be8e2bdc0b35633aa5581631}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 26014, lvcs: 153, lvcs_among_candidates: 140,
  candidates: 7546}
cross_validation_with_these_rules: {precision: 0.7236, recall: 0.5817, f1: 0.6449}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Trained on the dev split alone.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 272}
threshold: 0.32
files: {model.txt: a3e76f862a3f9310b08f7b85bf01b511a3a933b18f25487bc36fb620afc717c0, gate.json: 69420ece98089c7274494dd01f9b567b7b10deeef03022f1be477aa70b21c999,
  counts.npz: 0e5baaca92df689d09d7a539033fab0acc3c469d76c763461473c58751828f68, knowledge.npz: 2f95f7742a829ab259e4052d13a009702d34fe5a63aafbaa60dcb5dfbea2de84,
  calibration.json: 3d886de8b17c0ad2fb47ab08b1b9aafe3e14148f6d3aa88dda0921855e9aa1f8, fingerprint.npz: 07b3436e968308700bb89fcfbeedd531fe9011043b7b550e31963168437d3936,
  lemmas.json: f1251c0ef072dc8318717f102d04ac900746323653d52680c535c7214df56233}
