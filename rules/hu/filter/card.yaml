format: 2
licence: [CC BY 4.0, CC BY-NC-SA, CC BY-NC-SA 3.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0,
  CC BY-SA 4.0, GPL 3, LGPL-LR, MIT, MULTEXT-East (non-commercial)]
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
  more/TR/ud-pud.cupt.xz, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: hu
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 340}
threshold: 0.44
data:
- {file: parseme-1.1/HU/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: d786c7a2de6a6f81e939b20da8818c50b5371c9a64b239e9ac2793f6afa58427}
- {file: more/HU/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 33831335a7fce492b246114f854cc5246e0da2dcd1d717430a6d6e4939c6312c}
- {file: more/HU/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 9d8066673d6253ca3dd8a021b3e78084b8cf8687198832d46ff28664fb3eab91}
- {file: more/HU/ud-szeged.cupt.xz, credit: Derived from UD Hungarian-Szeged, sha256: ab6c88efeaa06f681bb73a623855e1e70ec48c2749b876f4c5c439624cb517ce}
counts_from: [parseme-1.1/HU/dev.cupt, more/HU/1.1-train-picked.cupt.xz, more/HU/1.0-unparsed.cupt.xz,
  more/HU/ud-szeged.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 165942, lvcs: 958, lvcs_among_candidates: 922,
  candidates: 79431}
cross_validation_with_these_rules: {precision: 0.914, recall: 0.8319, f1: 0.871}
weaknesses: Trained on legal text in the Szeged scheme.
files: {trees.json: e8e7f7669830240d3c67ba0b725e5a15dc4f0adc6f131a45c6632095617248ab, counts.npz: 0c2a25d8e589cc7e01892393f64599651f2ff274de9472a9d8463dba45c6c29e,
  lexical.npz: 118bd2de26a97651035638fad5f4a1283342a1b066761f0940e668f03c838db9, fingerprint.npz: 064620d54d0370289996c9ef6613bf4157e4f065cdb7a5964703eb920ab21a21,
  lemmas.json: bc8623e070227d5be2e80d3fa73fac68736c486cc2828e7fa9b43a125f1ca813, verbs.json: febac61a08da34ac606697871f280de1026ad313c6b51e01f7cb273bc8f1994e}
