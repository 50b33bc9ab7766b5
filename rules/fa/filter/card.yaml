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
language: fa
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 340}
threshold: 0.43
data:
- {file: parseme-1.1/FA/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 1529814c7455f69c59995147a2ef1d007039041bca7f3e00daa7f325449bfec9}
- {file: parseme-1.1/FA/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 1fe17b58ec6fb14eeae6cb35db0e20f07c3b80a43eff9ca49d62e6853daf06c2}
- {file: more/FA/ud-perdt.cupt.xz, credit: Derived from UD Persian-PerDT, sha256: 8c1f61ccf0935eaea6847a1b0287a6ab6110c6d4eaaac8290a53265d0949f261}
- {file: more/FA/ud-seraji.cupt.xz, credit: Derived from UD Persian-Seraji, sha256: acfdac70af4c43684d3edabe006f27f95bc2629baaa2770d2124a1da9da9f944}
counts_from: [parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, more/FA/ud-perdt.cupt.xz, more/FA/ud-seraji.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 135158, lvcs: 2934, lvcs_among_candidates: 2820,
  candidates: 34861}
cross_validation_with_these_rules: {precision: 0.8767, recall: 0.8262, f1: 0.8507}
weaknesses: Leans on the label compound:lvc, and on the parser that gives it.
guidelines:
  threshold: 0.35
  judgements: 756
  cross_validation: {precision: 0.8044, recall: 0.8536, f1: 0.8283}
files: {trees.json: c00ceb1a331e14fa2c2c16ee114727212cc61ee2990481190eba79d2ee6abf4b, counts.npz: 4131bee70725a0cf10007bc96177951d5f1bc516c4b92f19b8677e3093ca2520,
  lexical.npz: 0e815a48a455132e80367d6e0d121703fe93882227c12a6f90306aa9566db813, senses.json: 36d06f4683102a57f4af47a2331fa17da235adffa087f628567d30499c8d29a5,
  guidelines.json: 21d962a1dabf34f98cc36346a14403db6bc8ed88722eb534ad33039b20183083, fingerprint.npz: d9028c89827bc5d5376fd6fbc219a5dcc7ef649f2e08858cacebd1879197e293,
  lemmas.json: 780a132b1d9bceba45dfc76080125c766bfd5fe802616ae5b98f5b33250be884, verbs.json: 3ff9874a0b4f57420a1dbdcc93b51e536f8091a7d64ab994bcc561e9617ad306}
