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
language: pl
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 340}
threshold: 0.4
data:
- {file: parseme-1.1/PL/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: c27861dfb7ae31fa11dbfe19cbecb2c68d313ab3be8e2bdc0b35633aa5581631}
- {file: more/PL/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 59fcb3a303edbbad3e61e8d5df3dc6dd1e03bd26657333173c7b9bde9d0fe78a}
- {file: more/PL/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: a9a252b73d85970f1fba52938b40adf1b07f831657c5384012334dfe31e9c1ca}
counts_from: [parseme-1.1/PL/dev.cupt, more/PL/1.1-train-picked.cupt.xz, more/PL/1.0-unparsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 227039, lvcs: 1642, lvcs_among_candidates: 1580,
  candidates: 49214}
cross_validation_with_these_rules: {precision: 0.8439, recall: 0.7674, f1: 0.8038}
weaknesses: Most of its LVCs are from picked sentences.
guidelines:
  threshold: 0.35
  judgements: 756
  cross_validation: {precision: 0.8536, recall: 0.7978, f1: 0.8247}
files: {trees.json: 7d03b132a253d38e0b452fdc55787e5c18c97082b301dfe0f9d0dcf782ae6fc5, counts.npz: 821a216af0b51a30325a9ddf2ad0917727a80fb478043e4d154f5b9c7929ac52,
  lexical.npz: 4718f701d6e2901765774ba8454dbdc4fbc781ab234cd6e8d4678f543ac63e53, senses.json: 780cdb3369e856b66911c2ff415ec5a4812938919830ab3876d3ac9818c92c4a,
  guidelines.json: 4a155c47126cfcaa24539c28bbb82c4780f45d7e9e0403399b167f93daa1a4c3, fingerprint.npz: 3d67a89c767547a664ced9021b853d1bd021f85a878c68cae22d537d915a545d,
  lemmas.json: 766d1be575f940929423420163b25ac89bcbc92547470bf5cddb13d74c99c758, verbs.json: 5368809a7d5f947d5705c132ef18f8a597edf906d0d614bae333c1eefaf473c0}
