format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: hr
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 340}
threshold: 0.31
data:
- {file: parseme-1.1/HR/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 255a0924d28ba87402170b01bd7d8f98c07ed343f12d2a143b033042c866caf3}
- {file: parseme-1.1/HR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 077c9b1593c6d04f3176736af8e9139cd6262589114671022f40d8dffd31b552}
counts_from: [parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 73107, lvcs: 446, lvcs_among_candidates: 426,
  candidates: 25491}
cross_validation_with_these_rules: {precision: 0.6904, recall: 0.565, f1: 0.6215}
weaknesses: Weak on LVCs that are in neither its corpus nor its lists.
files: {trees.json: d0c56724af2ee70ff58535f7885e671cc85df086a551280cd06cbb9bb0202f62, counts.npz: bdb59e9116a434372bf9afd2a11d9622ce70e6c404bb18d3fe8ba422d0e4e940,
  lexical.npz: e1d303dda3d246003bbce689e0d4546e419effebd68ed512f63de7bfbfeee92a, fingerprint.npz: ac72813190733f223ecd1365bfef4ca85c77a1218d0f6bbf5662e51b0cf90dca,
  lemmas.json: 680afa9075fb7edbcfebb3fbfde5a7b8408f6b14216222b31802f8732b3edf3a}
