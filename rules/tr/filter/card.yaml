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
language: tr
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 296}
threshold: 0.31
data:
- {file: parseme-1.1/TR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4d61316e3a002362307bc57d66b1ee8c8d60f998941610e5a7fc62f4f1fe9005}
- {file: more/TR/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 32a17d4585850b8f82159cd5e95b840a37bc07481a99670d2cd73aea12b8c8f4}
- {file: more/TR/ud-boun.cupt.xz, credit: Derived from UD Turkish-BOUN, sha256: 1059126afba157d6d23a88a2f841e7c6d1a7a58b24fe75b0fe7b48be7a66ad39}
- {file: more/TR/ud-imst.cupt.xz, credit: Derived from UD Turkish-IMST, sha256: c7873acb7c3cdf45f7527155b3ef563487bc542f26d3fb3065f68d7781ba7c85}
- {file: more/TR/ud-pud.cupt.xz, credit: Derived from UD Turkish-PUD, sha256: abf706e715899d470d883a02dbffb604c7282b54b1d1b994f02529aa45f6e859}
counts_from: [parseme-1.1/TR/dev.cupt, more/TR/1.0-unparsed.cupt.xz, more/TR/ud-boun.cupt.xz, more/TR/ud-imst.cupt.xz,
  more/TR/ud-pud.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 456995, lvcs: 225, lvcs_among_candidates: 220,
  candidates: 9200}
cross_validation_with_these_rules: {precision: 0.5934, recall: 0.6356, f1: 0.6137}
weaknesses: Trained on the ITU scheme, whose derived words are split otherwise than in UD.
guidelines:
  threshold: 0.37
  judgements: 756
  cross_validation: {precision: 0.8847, recall: 0.8267, f1: 0.8547}
files: {trees.json: 8673a782ed093a16537294897fe07f97ba387ed499e74e73c34e69e63f3f49e9, counts.npz: c843d1cc055019ea1728622cb5b2ca75135fe1973b4e93293f71c6989f2cf979,
  lexical.npz: 93e9a124be0b2bddde0bb7d58d39bce7ee4bf3a41190bd3e766c659ff6ed1c8a, senses.json: 3f9cd00768bde107466f4e4f6ab37d6d562827ef44c26120f9510bbf5cbada71,
  guidelines.json: c70af3f05356b61e25cd80e06974a3ec57ed757635285627064cce1a6fdbd469, fingerprint.npz: 26b4c57b87231b88c68e49f6ad1c5a306e3ca54d36bb26f4bbc311b197369fe4,
  lemmas.json: 06f58242ac06a095a7d46ce2491961be6e0e5d7e98ceb9951733c3243f38c11e, verbs.json: d0949cad23eeafc131a51cdb53eb2222c407bda426b367a93cdc6f6ed5f289e0}
