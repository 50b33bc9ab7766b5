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
language: el
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 340}
threshold: 0.37
data:
- {file: more/EL/1.1-dev.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: e1eb874b774cded4dae1afbd43f5d061566a16c47e7860e2ab61e6aaaca1224a}
- {file: more/EL/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: e1b6c29bf449f3dc95543fad3981da19e55e28c3a42afcbe3a040ac5c914d6d2}
- {file: more/EL/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: bcb32700abfebb5e3980f28c260398d5e10441775079c40d2825660e1fa66045}
counts_from: [more/EL/1.1-dev.cupt.xz, more/EL/1.1-train-picked.cupt.xz, more/EL/1.0-unparsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 308803, lvcs: 1283, lvcs_among_candidates: 1236,
  candidates: 57652}
cross_validation_with_these_rules: {precision: 0.7635, recall: 0.6968, f1: 0.7286}
weaknesses: Most of its parsed LVCs are from picked sentences.
guidelines:
  threshold: 0.32
  judgements: 756
  cross_validation: {precision: 0.7758, recall: 0.7395, f1: 0.7572}
files: {trees.json: 7cb69fdccfcfd81ac6452375e31d2b1035e9c0dcbb37e0fdf84c34fcaaa366b3, counts.npz: d733ef20a94b20faa83385e11a793af0aa46dde834946f22030f71ad9a6f7673,
  lexical.npz: afeeb1d3c0d2b5f88bad7e1fe20b5b524a3294bab836725a1843919fcd67340f, senses.json: 9b8d09a493960da9530b2af9b1b39cd97d507cfe746d51f5a428679a546b29a9,
  guidelines.json: 7fa4ecf04137c629e1f1389ab06df02d49b02131f997599f90c141151d0d3a5e, fingerprint.npz: 7bbc8dc0bc0d742207dfb71082f2a4e064f94cd0603800a22740b8286bfbb18e,
  lemmas.json: 6166caaec3ae6779e63340db428a607675000f65121132742cefd40866450283, verbs.json: 7257dd57091a476a16960eb9ef0da28650263b4cc469b3cb766d7e6336b2e870}
