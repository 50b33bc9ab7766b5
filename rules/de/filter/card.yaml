format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, ODbL]
shared_knowledge: [parseme-1.1/DE/dev.cupt, more/DE/1.1-train-picked.cupt.xz, more/DE/1.0-parsed.cupt.xz,
  more/DE/1.0-unparsed.cupt.xz, parseme-1.1/EN/train.cupt, more/EN/streusle.cupt.xz, more/EN/propbank-ewt.cupt.xz,
  parseme-1.1/ES/dev.cupt, more/ES/1.1-train.cupt.xz, more/ES/1.0-parsed.cupt.xz, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, more/FR/1.1-train-picked.cupt.xz, more/FR/1.0-unparsed.cupt.xz, more/FR/ud-parisstories.cupt.xz,
  more/FR/ud-rhapsodie.cupt.xz, parseme-1.1/IT/dev.cupt, more/IT/1.1-train-picked.cupt.xz, more/IT/1.0-parsed.cupt.xz,
  more/IT/1.0-unparsed.cupt.xz, FacebookAI/xlm-roberta-base (Conneau et al. 2020), 'the dictionaries of
    simplemma (Barbaresi), for the forms of light verbs', the model-labelled lists of lvcgraph]
language: de
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 220}
threshold: 0.26
data:
- {file: parseme-1.1/DE/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 110ece1e8e635a361a72ea7b595c636c4571c6337f17eb5c942f7efafdf897dd}
- {file: more/DE/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 92b7b0a094dd61cbb6c57048c4899f04bf7d11218356e80ab4a371f43a9a2b60}
- {file: more/DE/1.0-parsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 029c0e1a8904b69b18b3959a1f504d310a4d37a045cf5b0518796f50dda7f0f6}
- {file: more/DE/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 116582759779581b94cdac724765e41930a5aae0cd447b16e0bffc91185c6bb5}
counts_from: [parseme-1.1/DE/dev.cupt, more/DE/1.1-train-picked.cupt.xz, more/DE/1.0-parsed.cupt.xz, more/DE/1.0-unparsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 121560, lvcs: 249, lvcs_among_candidates: 226,
  candidates: 33822}
cross_validation_with_these_rules: {precision: 0.5744, recall: 0.4498, f1: 0.5045}
weaknesses: Annotators mark few of the pairs that the lists hold. Weak on prepositional LVCs.
guidelines:
  threshold: 0.37
  judgements: 1064
  cross_validation: {precision: 0.7776, recall: 0.6962, f1: 0.7347}
files: {trees.json: 172864afc57541952a87b661bf2cddec7132d9be207cc95d4e8bf4f709ec8745, counts.npz: 91b05f3391a52841cdedef55aa6c72440f75532419b33f112905ae53d9c482f2,
  lexical.npz: 7e5c59a43ca2c461c0c5aae7abc7b9fee03f5bed6a7f90856bdf0f95f9ee0bb0, senses.json: 52c07dccbcb10c73592a2a16b0f982e2d13af2732333d32f621da7d90f9bf48b,
  guidelines.json: ca048b36dc82f6a01ea042435e2dacf83f8fa7e197ad9b5aac31be2d7d290481, fingerprint.npz: 2f56e44fc4f105b9786b8c95ca452853c8e209152e71c3c03e31ae12931c9b8f,
  lemmas.json: afbf085136edd10a6ba7dccfc0fdfab047b3cd4ef7e338d362e0aeebd0c5a749, verbs.json: 8fe5655e26c615092a44f7eed758030a9eee216ef2193e395d1fb3742135449c}
