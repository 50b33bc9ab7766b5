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
threshold: 0.25
data:
- {file: parseme-1.1/EN/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250}
- {file: more/EN/streusle.cupt.xz, credit: Derived from STREUSLE (Schneider et al.) and UD English-EWT,
  sha256: e5d817601f4d692ce288424e4dd7ea30627ed70910f961c62d45b061d726aeaf}
- {file: more/EN/propbank-ewt.cupt.xz, credit: Derived from PropBank and UD English-EWT, sha256: d0e70bb04816675c4c275c0c5359b32ecff60871c225fc481f4d21390f92bdd1}
counts_from: [parseme-1.1/EN/train.cupt, more/EN/streusle.cupt.xz, more/EN/propbank-ewt.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 219153, lvcs: 186, lvcs_among_candidates: 178,
  candidates: 19283}
cross_validation_with_these_rules: {precision: 0.4686, recall: 0.5215, f1: 0.4936}
weaknesses: Few training LVCs, and the corpora leave many likely ones unmarked, so scores run low.
guidelines:
  threshold: 0.35
  judgements: 3047
  cross_validation: {precision: 0.8069, recall: 0.8229, f1: 0.8148}
files: {trees.json: 7436048ba359459686a3970c26895a4a82542558d5152dbd1781e1dd8be12de6, counts.npz: 7c23335a3ac944612a04096720c1881058641bbbe728ba303bb52a4408af6d51,
  lexical.npz: aa4d8ceedf6ba8a02889353d15e4fc30ec2e5aef891a6c3ef9fd337a27152bcc, senses.json: cf9980aa2efcb8d68a6cabdb9235ba27094ee32d1f2d47321648dfd216d0b12a,
  guidelines.json: 72036f90f9ae6256e34d11ead62d12312d9a907eca2199408b543edabc3ab0ab, fingerprint.npz: c72b9c815d4e46ca0c0ca5d65e3cf293c51aabc1a69b867dbb76ec858fb99437,
  lemmas.json: c469843628018fc28e266c13907d7731f7110d2b5025d63b8e99916679dd9d12, verbs.json: 6241ab94910e257946bcf501fc359b8c3fab7bc833e94409f8dcdf14b7588640}
