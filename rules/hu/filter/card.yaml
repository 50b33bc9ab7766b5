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
cross_validation_with_these_rules: {precision: 0.9091, recall: 0.8351, f1: 0.8705}
weaknesses: Trained on legal text in the Szeged scheme.
guidelines:
  threshold: 0.35
  judgements: 756
  cross_validation: {precision: 0.8286, recall: 0.8115, f1: 0.8199}
files: {trees.json: 716966771afea3bb890e13e0d524762eae346b5b8022e3b88f63a7fd45dae29d, counts.npz: b0191afe33c38e7e1ea7951d894c40b7645cc7d2482f76ea7511d4107ec829c5,
  lexical.npz: b8ef5d8b9ed93775a78f0958c5abc05f522b92b2ad0869d3f9bac11bf83acef9, senses.json: 3e0ad11d20dd9931116743eb32aed8cf1a77b3e90b7f9ba0cc9833895d3a0bfd,
  guidelines.json: 1ba712552e8e432eb3b1b102d08c08b3db9d9123a62b4ead62d00dbacff0e91d, fingerprint.npz: 064620d54d0370289996c9ef6613bf4157e4f065cdb7a5964703eb920ab21a21,
  lemmas.json: bc8623e070227d5be2e80d3fa73fac68736c486cc2828e7fa9b43a125f1ca813, verbs.json: 5759882dddb261f87cdef5edd237d2610df6f0123df7ced592a0891069a8d10b}
