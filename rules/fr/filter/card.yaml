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
- {file: more/FR/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 52a8b2708d59cbc75869499b1dcbba0a4198919643faec2b0164874fa6bd63fc}
- {file: more/FR/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 0fcead334e7a61c5f35ede875eef2efb3cabd5249adae0c1b438f0f9668f2dab}
- {file: more/FR/ud-parisstories.cupt.xz, credit: Derived from UD French-ParisStories, sha256: ee4fb990955a0676b3e1e7d96b502821ee858b33ebdcfd6add10f2d8097c92c8}
- {file: more/FR/ud-rhapsodie.cupt.xz, credit: Derived from UD French-Rhapsodie, sha256: 43d17ad228f74cd71b6634a9bfacffe57b74fc6f8bafe6d2e87ab1400fa2cf79}
counts_from: [parseme-1.1/FR/dev.cupt, parseme-1.1/FR/sequoia.cupt, more/FR/1.1-train-picked.cupt.xz,
  more/FR/1.0-unparsed.cupt.xz, more/FR/ud-parisstories.cupt.xz, more/FR/ud-rhapsodie.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 525463, lvcs: 1299, lvcs_among_candidates: 1288,
  candidates: 53911}
cross_validation_with_these_rules: {precision: 0.8308, recall: 0.7598, f1: 0.7937}
weaknesses: Much of its data is news, medical and legal text.
guidelines:
  threshold: 0.35
  judgements: 3256
  cross_validation: {precision: 0.84, recall: 0.8242, f1: 0.832}
files: {trees.json: 269c5e6221b0c5c44a049809bce5ba55d4895e841f8804b643bb57cbbe514232, counts.npz: 61f840f5d591cd5b3e2e39d4f1cb87104b34740c2b4f424d46245e59b7fc5fc4,
  lexical.npz: b8042b848e03f98a5da7627427e88a23ffac70a3ac694af3fbfc5adcac699bb4, senses.json: 7d9c9ffaa627d58822d957e181023c8afa83671554b4ef722c09c4779a3355db,
  guidelines.json: 1dafaf88a5708af6ed3e2b8944fc4dea4201e9f232d3eac74bdc3655b0689672, fingerprint.npz: e9c9fbe37fd4a07a0515e8dbe6d8eb50eec249a6d5cd999e189aa2e06903cf1d,
  lemmas.json: 34fdb2b4650a7ec676bf62d62f84c65d0294b997977544dec8733e0025e8375e, verbs.json: 5517b26125c0f9b12a8ceda77837d485bf11eff2fa922a1ae26b24a4aafc4058}
