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
language: en
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 220}
threshold: 0.23
data:
- {file: parseme-1.1/EN/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250}
- {file: more/EN/streusle.cupt.xz, credit: Derived from STREUSLE (Schneider et al.) and UD English-EWT,
  sha256: e5d817601f4d692ce288424e4dd7ea30627ed70910f961c62d45b061d726aeaf}
- {file: more/EN/propbank-ewt.cupt.xz, credit: Derived from PropBank and UD English-EWT, sha256: d0e70bb04816675c4c275c0c5359b32ecff60871c225fc481f4d21390f92bdd1}
counts_from: [parseme-1.1/EN/train.cupt, more/EN/streusle.cupt.xz, more/EN/propbank-ewt.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 219153, lvcs: 186, lvcs_among_candidates: 178,
  candidates: 19283}
cross_validation_with_these_rules: {precision: 0.4273, recall: 0.5054, f1: 0.4631}
weaknesses: Few training LVCs, and the corpora leave many likely ones unmarked, so scores run low.
guidelines:
  threshold: 0.41
  judgements: 3047
  cross_validation: {precision: 0.8287, recall: 0.813, f1: 0.8207}
files: {trees.json: a21c5bc8ce7b26f6f14e4fcc4b0f8a8f8e8a28435fca79e91509022d17cf47d0, counts.npz: fb80d76792b4691ea8fa3143c0c6fd2493ce5a79f09ca40b596f6d1ae4e8d394,
  lexical.npz: 60019afb4cd7c59d05569bc472a56028e7816cfa03f926e1edc8dbe02d4bb04b, senses.json: 44b3ecbb5ff1892ded6516e94e52c6d0011b386110754cb26d1002921c1a021f,
  guidelines.json: b86ad480416400ffab65ffa733e4b17e6f86a30cb4a03868bb73a39516b2af3c, fingerprint.npz: c72b9c815d4e46ca0c0ca5d65e3cf293c51aabc1a69b867dbb76ec858fb99437,
  lemmas.json: c469843628018fc28e266c13907d7731f7110d2b5025d63b8e99916679dd9d12, verbs.json: c9ef1c210d190f1d7d863e18f04a4968793763e76bfe80a6fea19d021429f50e}
