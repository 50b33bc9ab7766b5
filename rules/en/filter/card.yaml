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
language: en
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 283}
threshold: 0.24
data:
- {file: parseme-1.1/EN/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250}
- {file: more/EN/streusle.cupt.xz, credit: Derived from STREUSLE (Schneider et al.) and UD English-EWT,
  sha256: e5d817601f4d692ce288424e4dd7ea30627ed70910f961c62d45b061d726aeaf}
- {file: more/EN/propbank-ewt.cupt.xz, credit: Derived from PropBank and UD English-EWT, sha256: d0e70bb04816675c4c275c0c5359b32ecff60871c225fc481f4d21390f92bdd1}
counts_from: [parseme-1.1/EN/train.cupt, more/EN/streusle.cupt.xz, more/EN/propbank-ewt.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 219153, lvcs: 186, lvcs_among_candidates: 178,
  candidates: 19283}
cross_validation_with_these_rules: {precision: 0.4404, recall: 0.5161, f1: 0.4752}
weaknesses: Few training LVCs, and the corpora leave many likely ones unmarked, so scores run low.
files: {trees.json: 95bb200947193638f8ea0f28b7534d005de130fddd75174cba873c1dfb0afac8, counts.npz: 21fd91626d3f648c8b54c56ae1a9281218f5ffde5e3d0e7094b0792d75129864,
  lexical.npz: 70b5bec1adb6dcea4bfb49843337675f40f4e2256bf9a58751ecc9b2796f5e34, fingerprint.npz: c72b9c815d4e46ca0c0ca5d65e3cf293c51aabc1a69b867dbb76ec858fb99437,
  lemmas.json: c469843628018fc28e266c13907d7731f7110d2b5025d63b8e99916679dd9d12, verbs.json: 311bbd73f0471409fd0db73916eac7f6224d200814fb230965364e8342b5c64a}
