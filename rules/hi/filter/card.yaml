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
cross_validation_with_these_rules: {precision: 0.9061, recall: 0.8723, f1: 0.8889}
weaknesses: News text only.
guidelines:
  threshold: 0.37
  judgements: 756
  cross_validation: {precision: 0.8593, recall: 0.8818, f1: 0.8704}
files: {trees.json: 9088f9510640cbcdb766b220fc6c17a20552bb1e74828e8b5c72395aab252dca, counts.npz: 7feb759973aa588aca41d0c629a14ecc4e00c7141b888839ef10c5a123c049c7,
  lexical.npz: 04fdd10e68734531b66dbad3677fbe7e017c066cad5c795e6c30dbf7096df1fd, senses.json: 1ee5d174455c5f549be7a4165a5cfd4c46537c662d2be08833969fed6d519dda,
  guidelines.json: 03cf6ab615ca97fa13c1d606e0b0430d27bc226548d060f061d346dc6655b955, fingerprint.npz: c15895bc13c1ef82fd9a9cb9e680e6f7d74bf57e2f57f1f177da055ea4774209,
  lemmas.json: fdc2b938ae2949e7da668b917493ba79392784096193cb2655a1b088b8c92573, verbs.json: 4b769c1eb74ed404ad45f894ea3ee11a1359d4c3890c05933ca90731c53f09cd}
