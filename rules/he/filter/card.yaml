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
language: he
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 220}
threshold: 0.21
data:
- {file: more/HE/1.1-dev.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 96b1598d1900805123321010384729665bbf489d308be0315b66036499341990}
- {file: more/HE/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 6fa488612545e3b57121062266eda82d280e0c4ee97cabfa23405f1d50211279}
- {file: more/HE/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: e5cd3739549ed4c41e3ba1c2aec697aa212a125a6aad7f8080031fe84909f6ca}
counts_from: [more/HE/1.1-dev.cupt.xz, more/HE/1.1-train-picked.cupt.xz, more/HE/1.0-unparsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 161956, lvcs: 686, lvcs_among_candidates: 581,
  candidates: 84665}
cross_validation_with_these_rules: {precision: 0.5336, recall: 0.3586, f1: 0.4289}
weaknesses: Its lemmas are automatic, and often wrong.
files: {trees.json: 854d6fdddc8e1f6ce11599e7f28f3efecc8110e65ff386953d3d963b84ded3b4, counts.npz: a483b269641a2d6ee993a20c63b87c86024106098f29d5668427e1c46cf1e622,
  lexical.npz: 907dab2f2ce6aad0641f29a69b47ca2bb7754509b180f1b313581d18858569fc, fingerprint.npz: 8b0071e9ead51045c2c67a79a8580e8785766447104957f1c2674acd6c0987cd,
  lemmas.json: 97fc652b4b77590cecaa0a1a4e93f8bf441aac73bb467e234c54ae3aa0ce1019, verbs.json: a76693c27e75a4cd042ac8cf605147ad318af1594efb8f92d9b1fd358d2e5fdd}
