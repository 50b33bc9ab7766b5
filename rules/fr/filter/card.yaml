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
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 525463, lvcs: 1299, lvcs_among_candidates: 1287,
  candidates: 53864}
cross_validation_with_these_rules: {precision: 0.8365, recall: 0.7521, f1: 0.7921}
weaknesses: Much of its data is news, medical and legal text.
guidelines:
  threshold: 0.41
  judgements: 3256
  cross_validation: {precision: 0.8561, recall: 0.7984, f1: 0.8262}
files: {trees.json: 6ffc5d3d2ddb7c93332ac2417572450c9020de46225e975b2b51076e5424f971, counts.npz: fb4d7a9092aac1de3013aa56b3db8b3d092b01ec5dc668309828f06ceba2e0ff,
  lexical.npz: 706b08fdb14450e6d28ec285569d9e118d996c1e66db57a4fe88f5c28bee61da, senses.json: 35a724ad243a219c13ea333ab9d444d90838ba8ad6d72592b80a2c9a296ee345,
  guidelines.json: 83a62ac2d97536388907d8385298b92b644e3619e51ce1768c8d64c973c6db45, fingerprint.npz: e9c9fbe37fd4a07a0515e8dbe6d8eb50eec249a6d5cd999e189aa2e06903cf1d,
  lemmas.json: 34fdb2b4650a7ec676bf62d62f84c65d0294b997977544dec8733e0025e8375e, verbs.json: c2e0e50249c536df0a7eb59b79576e882550dd04bbfea5e1a49b16da46494177}
