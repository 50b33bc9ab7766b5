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
language: nl
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 220}
threshold: 0.35
data: []
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 0, lvcs: 0, lvcs_among_candidates: 0,
  candidates: 0}
weaknesses: 'Made from a lexicon, with no corpus: it misses most LVCs that are not listed.'
convention: guidelines
files: {trees.json: 53e712e99f1edfb47d42eca4102ed1cff9c52737f7dbddbf141b82fe4acd7f66, counts.npz: fab1a4ad917227d6a87680ad3853f8c0d096f400041395a0a005b6e082038332,
  lexical.npz: 5b6298a5f6a98df7380011a976c0d168bc037da0bdb7740a482b7f2650232903, senses.json: 2369c990e5bfa20b904a7836f4909587e46a5c09729e66c81a446a1fd6637626,
  fingerprint.npz: fdcf9e18569e346ffe9d8ed8d4bf9519efaab528ccd9b5655a32c022f131bbb6, lemmas.json: 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a,
  verbs.json: c7083b5420e8bb305b7a63024104121f136b661e19e3792af35881179ee15dcd}
