format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 4.0, GPL 3, MIT, ODbL]
shared_knowledge: [parseme-1.1/BG/dev.cupt, more/BG/1.0-unparsed.cupt.xz, parseme-1.1/ES/dev.cupt, more/ES/1.1-train.cupt.xz,
  more/ES/1.0-parsed.cupt.xz, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt, FacebookAI/xlm-roberta-base
    (Conneau et al. 2020), 'the dictionaries of simplemma (Barbaresi), for the forms of light verbs',
  the model-labelled lists of lvcgraph]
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
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 73107, lvcs: 446, lvcs_among_candidates: 426,
  candidates: 25491}
cross_validation_with_these_rules: {precision: 0.6849, recall: 0.5605, f1: 0.6165}
weaknesses: Weak on LVCs that are in neither its corpus nor its lists.
guidelines:
  threshold: 0.36
  judgements: 756
  cross_validation: {precision: 0.7991, recall: 0.6487, f1: 0.7161}
files: {trees.json: a5127a819561c7b752a9bf274a45c6fa191dbd33dd00fa164669cebfe2f8de8a, counts.npz: 22cd55450fe67059d02b3d11558a3a65627b5332e70ca4681efa264bc6aa80f1,
  lexical.npz: efc12f7effba5c2202fce95e097c836f72c45cab9b087528d3289a7e17f6fcfa, senses.json: 51d22a780869e749859342ab866b6516ed30df401dc552f734ddfabfbccf3c76,
  guidelines.json: faa418fa15f8a23e504e337c6cd93e423790ee74fae4d09c28cb90fa9741d119, fingerprint.npz: ac72813190733f223ecd1365bfef4ca85c77a1218d0f6bbf5662e51b0cf90dca,
  lemmas.json: af450d164d2d308d432413bdb46921434e5fcd8f40eac9ee541a30b1e3653573, verbs.json: 217cba5ba657d430de82b27fcc18aa7a5f206effab5cc54702b1c63cd579d1af}
