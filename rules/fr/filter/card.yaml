format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: fr
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 340}
threshold: 0.4
data:
- {file: parseme-1.1/FR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 32ad0800ed111fa45d70c20ba43102227bc5c01a061b94c721b49c06773af432}
- {file: parseme-1.1/FR/sequoia.cupt, credit: 'Sequoia treebank (Candito and Seddah 2012), with PARSEME
    annotations', sha256: c0826b1342c43502895369dce64fc4b30e3f16b2010ecf781fba444f5b84c27f}
counts_from: [parseme-1.1/FR/dev.cupt, parseme-1.1/FR/sequoia.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 104980, lvcs: 556, lvcs_among_candidates: 547,
  candidates: 31347}
cross_validation_with_these_rules: {precision: 0.824, recall: 0.7662, f1: 0.794}
weaknesses: Trained on the dev split and Sequoia, much of it medical and legal text.
files: {trees.json: f75a52e35179a2051a9e0314a2fa9b5154682df7687681d30b7a689a1d829f16, counts.npz: d77479fd37dbc82c0f911bd61166950b252a4105e525c653d6fab9c512711e1a,
  lexical.npz: 8c7acf604822627c365af915b8fbb175e7443ce2aa261d4e4cef4c2f60b0f0c3, fingerprint.npz: a65e33dcfbd78b4886c3e4a6526ca66c03847afd4820dc719ed205c41a14962a,
  lemmas.json: 05f4a014901497f80a737b666aed73a5ff88717a71e705f26827cda04f832426}
