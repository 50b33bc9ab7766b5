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
language: es
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 220}
threshold: 0.32
data:
- {file: parseme-1.1/ES/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4c98851f319eb89a345c2ea4fc38f7bd19f3a486731086adf3dbd0a3a210d2f3}
- {file: more/ES/1.1-train.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 58a516184537cb1f907fdb61fc16f0ced2a1f429dcd190a1f5d1c5cba070ed48}
- {file: more/ES/1.0-parsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: b2a2dc2da0d86c58ccd72bc34f4a429a72b8744f0b7a73a2ea5fae87eaafec58}
counts_from: [parseme-1.1/ES/dev.cupt, more/ES/1.1-train.cupt.xz, more/ES/1.0-parsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 178952, lvcs: 300, lvcs_among_candidates: 292,
  candidates: 23606}
cross_validation_with_these_rules: {precision: 0.6739, recall: 0.62, f1: 0.6458}
weaknesses: The corpora leave many likely LVCs unmarked, so scores run low.
guidelines:
  threshold: 0.33
  judgements: 1982
  cross_validation: {precision: 0.7776, recall: 0.8085, f1: 0.7928}
files: {trees.json: a0d777718fd02dd1f05154cd27ba690cd3e4fb99b1df66c9eb40d7fe41985594, counts.npz: 89c83ce68a26b12bf8a31888f6a21a1644a8b702b89a84e679c56a8f632f804d,
  lexical.npz: 1aa6ad201c5226de126fde7627802d6a90aaf49e0cd107f0f9e8b362deafcda9, senses.json: af2a6da6308080630f61b523b51d776a040e888a90578b5b0fa6bca4d9d1d2fd,
  guidelines.json: 8efff4ae4dcf5ef77e7e656b096b3d3347bef5c963c371c63d8774227a79d3af, fingerprint.npz: 20828be13bf5c3592056c8eb7eb5f9c53f331065cf021730043e96cf0122c58d,
  lemmas.json: f3d46a1e7c2556e32efe32f6f53ec63db8f114afa0fc6cf21ad182877523aa79, verbs.json: 7b8684f06a505710f72dc69d9e8ce675ad92077650c4bc94f3aada5554f54777}
