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
threshold: 0.22
data:
- {file: more/HE/1.1-dev.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 96b1598d1900805123321010384729665bbf489d308be0315b66036499341990}
- {file: more/HE/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 6fa488612545e3b57121062266eda82d280e0c4ee97cabfa23405f1d50211279}
- {file: more/HE/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: e5cd3739549ed4c41e3ba1c2aec697aa212a125a6aad7f8080031fe84909f6ca}
counts_from: [more/HE/1.1-dev.cupt.xz, more/HE/1.1-train-picked.cupt.xz, more/HE/1.0-unparsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 161956, lvcs: 686, lvcs_among_candidates: 581,
  candidates: 84665}
cross_validation_with_these_rules: {precision: 0.5618, recall: 0.3513, f1: 0.4323}
weaknesses: Its lemmas are automatic, and often wrong.
guidelines:
  threshold: 0.26
  judgements: 756
  cross_validation: {precision: 0.661, recall: 0.5826, f1: 0.6194}
files: {trees.json: c3b4a746faabe1364f64f1c1da391d36656393a77fd8c432b908b92325d4f4f3, counts.npz: 610cfe66100e0ef1549f694aa495e9db59c492a09332d488a89349620bdc290b,
  lexical.npz: 0912d8ccb3fde840901f938821cabd360c0369a98c824d5a6c9e641444c2b627, senses.json: 84887eb75272ab5cf5cf07a62107d2a741ee259f50a5ed6e567426a0061a632a,
  guidelines.json: f5fd4450a18a1f11b0cad84f0f4d00553ad2b132b37482f8bfd407cf64204f7b, fingerprint.npz: 8b0071e9ead51045c2c67a79a8580e8785766447104957f1c2674acd6c0987cd,
  lemmas.json: 97fc652b4b77590cecaa0a1a4e93f8bf441aac73bb467e234c54ae3aa0ce1019, verbs.json: 69c4f2b320acfd2703329b0caabc2348fac3ab70c5defdaf4e69193c31bb4c94}
