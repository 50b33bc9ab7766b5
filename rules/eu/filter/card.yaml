format: 2
licence: [CC BY 4.0, CC BY-NC-SA, CC BY-NC-SA 3.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0,
  CC BY-SA 4.0, GPL 3, LGPL-LR, MIT, MULTEXT-East (non-commercial), ODbL]
shared_knowledge: [parseme-1.1/BG/dev.cupt, more/BG/1.0-unparsed.cupt.xz, parseme-1.1/DE/dev.cupt, more/DE/1.1-train-picked.cupt.xz,
  more/DE/1.0-parsed.cupt.xz, more/DE/1.0-unparsed.cupt.xz, more/EL/1.1-dev.cupt.xz, more/EL/1.1-train-picked.cupt.xz,
  more/EL/1.0-unparsed.cupt.xz, parseme-1.1/EN/train.cupt, more/EN/streusle.cupt.xz, more/EN/propbank-ewt.cupt.xz,
  parseme-1.1/ES/dev.cupt, more/ES/1.1-train.cupt.xz, more/ES/1.0-parsed.cupt.xz, parseme-1.1/EU/dev.cupt,
  more/EU/1.1-train-picked.cupt.xz, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, more/FA/ud-perdt.cupt.xz,
  more/FA/ud-seraji.cupt.xz, parseme-1.1/FR/dev.cupt, parseme-1.1/FR/sequoia.cupt, more/FR/1.1-train-picked.cupt.xz,
  more/FR/1.0-unparsed.cupt.xz, more/FR/ud-parisstories.cupt.xz, more/FR/ud-rhapsodie.cupt.xz, more/HE/1.1-dev.cupt.xz,
  more/HE/1.1-train-picked.cupt.xz, more/HE/1.0-unparsed.cupt.xz, parseme-1.1/HI/train.cupt, more/HI/ud-pud.cupt.xz,
  parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt, parseme-1.1/HU/dev.cupt, more/HU/1.1-train-picked.cupt.xz,
  more/HU/1.0-unparsed.cupt.xz, more/HU/ud-szeged.cupt.xz, parseme-1.1/IT/dev.cupt, more/IT/1.1-train-picked.cupt.xz,
  more/IT/1.0-parsed.cupt.xz, more/IT/1.0-unparsed.cupt.xz, parseme-1.1/PL/dev.cupt, more/PL/1.1-train-picked.cupt.xz,
  more/PL/1.0-unparsed.cupt.xz, more/PT/1.1-dev.cupt.xz, more/PT/1.1-train-picked.cupt.xz, more/PT/1.0-parsed.cupt.xz,
  more/PT/1.0-unparsed.cupt.xz, parseme-1.1/SL/dev.cupt, more/SL/1.1-train-picked.cupt.xz, more/SL/1.0-unparsed.cupt.xz,
  parseme-1.1/TR/dev.cupt, more/TR/1.0-unparsed.cupt.xz, more/TR/ud-boun.cupt.xz, more/TR/ud-imst.cupt.xz,
  more/TR/ud-pud.cupt.xz, FacebookAI/xlm-roberta-base (Conneau et al. 2020), 'the dictionaries of simplemma
    (Barbaresi), for the forms of light verbs', the model-labelled lists of lvcgraph]
language: eu
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 340}
threshold: 0.43
data:
- {file: parseme-1.1/EU/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4eabe33a2d3c42ccb5036dd79b0eea8f0d6744a88972907b1077cac1523e6093}
- {file: more/EU/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 2b26ae6936b3e3766002701b1360af7e29c6f8d980bd1add5e0fa38f203c12ed}
counts_from: [parseme-1.1/EU/dev.cupt, more/EU/1.1-train-picked.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 61001, lvcs: 2434, lvcs_among_candidates: 2352,
  candidates: 31242}
cross_validation_with_these_rules: {precision: 0.8773, recall: 0.8287, f1: 0.8523}
weaknesses: Much of its data is in the BDT scheme, and from picked sentences.
guidelines:
  threshold: 0.36
  judgements: 756
  cross_validation: {precision: 0.8378, recall: 0.843, f1: 0.8404}
files: {trees.json: 1e3f1633a2be73580b5d6446718ee2eb9693f5d9878251f9c0a7edfacfd69ecd, counts.npz: ec74b864cd5a880e48b1d61a48a7e0579dcc7de19abe4af01d6ab6eef3e46cfe,
  lexical.npz: ee0e275f31ae2441c5d716d51fa17b6032ef3446ff8e696175d619c3f4cdbee6, senses.json: 1b6ce9b29282c33ea67eaae292a9bef5384d3f7291fbadfd7170cb311d6f1266,
  guidelines.json: 69320d3eff62ce656055eb2c3990811eda56a604871dd3b5fdac233e159e07d9, fingerprint.npz: e636e8e9c0e3e7553250a3bd479342488ceedc139352086d848fbcb7d5da0257,
  lemmas.json: 9e5570ba5bf9f0f9c69ec28129f03d8b9f6a551c02040784f3d415d3c0ab8644, verbs.json: e2af0f26964360684d228b924dbc36c66d83c305791c5c9c4ef7a5a0f78900d0}
