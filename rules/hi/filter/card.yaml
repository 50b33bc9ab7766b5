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
language: hi
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 328}
threshold: 0.44
data:
- {file: parseme-1.1/HI/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 60320965072a2f3727313abd5ec8341193894113059aa1171f811c00bee34f6f}
- {file: more/HI/ud-pud.cupt.xz, credit: Derived from UD Hindi-PUD, sha256: bebddb7cfe3447d65ade0ace2465bce0b841d8e10746f9b66251a99a74f7db0a}
counts_from: [parseme-1.1/HI/train.cupt, more/HI/ud-pud.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 41679, lvcs: 321, lvcs_among_candidates: 318,
  candidates: 4997}
cross_validation_with_these_rules: {precision: 0.8927, recall: 0.8816, f1: 0.8871}
weaknesses: News text only.
files: {trees.json: 353b09ca6f3be94befc02f785056819479c31204dbe7b376a9e088649b31663e, counts.npz: e1001b8a38c0b616790144d016090e49a287c227f578d97a7c844d6f66235d1b,
  lexical.npz: 7a70496ef9905ee768b07ae242cdd29813f8da576024d015ea4f5d0fed27ad2d, fingerprint.npz: c15895bc13c1ef82fd9a9cb9e680e6f7d74bf57e2f57f1f177da055ea4774209,
  lemmas.json: fdc2b938ae2949e7da668b917493ba79392784096193cb2655a1b088b8c92573, verbs.json: b9804a91434db5c875fe607fa0b425ded5fb00b194b1117ac1729f026899ef59}
