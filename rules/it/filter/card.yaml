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
language: it
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 220}
threshold: 0.34
data:
- {file: parseme-1.1/IT/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 0c94d27e66c24fba884405c83c8121ddd70b024084901e6517c6f122e5554f57}
- {file: more/IT/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 7a617f49f79124e4fb2f08672517874174d5b290895607e44a8d2ca4de4cfb67}
- {file: more/IT/1.0-parsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 3278dbdb6e15cb9d358409d57cb63099778a4b5386289e8bcdb830abd9264e54}
- {file: more/IT/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 801cea2a272821befd7a79b46511131fa985087a948a45a92915dae0799dd8fe}
counts_from: [parseme-1.1/IT/dev.cupt, more/IT/1.1-train-picked.cupt.xz, more/IT/1.0-parsed.cupt.xz, more/IT/1.0-unparsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 410865, lvcs: 606, lvcs_among_candidates: 560,
  candidates: 42156}
cross_validation_with_these_rules: {precision: 0.7442, recall: 0.6337, f1: 0.6845}
weaknesses: Trained on automatic parses in the ISST-TANL scheme.
guidelines:
  threshold: 0.39
  judgements: 3017
  cross_validation: {precision: 0.8091, recall: 0.764, f1: 0.7859}
files: {trees.json: ab4d06ae5d0258365ddbbd823273cb0bc0c21f8a2d1add33bc95d04a09e32b2e, counts.npz: 1122703575de982bb2e1e44ca559150714cdd4ec9018264e1571126c42b367e5,
  lexical.npz: 251734423d758d79222d9beba7a505340354db58c3e5ba6090a16d51abb20814, senses.json: 76a8bcd2cf7d3f2717534a9986afad9c617f955e9be5e5c35d7decea752ec09c,
  guidelines.json: e99f977eaa80512275e56e14374cca3ab7893cd7ab6081cc25044b6239589e49, fingerprint.npz: 4c6e3cd0201e7f79dff21033dc7ebddc30b2889f5f55e51eadbb8dc2cae2f655,
  lemmas.json: e7bc6867730473f3a767229ff25a9cb69b7652f361f34f1402b0f1690832fc99, verbs.json: afb31d680422b89165257115c19e3ad4e8439ca5e7d367bfec8de42b4ee97f29}
