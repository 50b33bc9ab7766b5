# The Basque Dependency Treebank. Conjunctions and the copula are heads.
name: bdt
extends: modifiers
rename:
  ROOT: root
  lotat: root
  ncsubj: nsubj
  ncobj: obj
  nczobj: iobj
  ccomp_subj: csubj
  xcomp_subj: csubj
  ccomp_obj: ccomp
  ccomp_zobj: ccomp
  xcomp_obj: xcomp
  xcomp_zobj: xcomp
  xpred: xcomp
  galdemod: aux
  auxmod: aux
  detmod: det
  PUNC: punct
  entios: flat
  haos: fixed
  gradmod: advmod
  prtmod: advmod
  itj_out: discourse
  aponcmod: appos
  aponcpred: appos
  apocmod: appos
  apoxmod: appos
  ncmod: mod
  cmod: mod
  xmod: mod
  menos: mod
  postos: mod
labels: [lot, ncpred]
tags:
  {IZE: NOUN, ADI: VERB, ADT: VERB, ADL: AUX, ADB: ADV, IOR: PRON, LOT: CCONJ, PRT: PART,
   PUNT: PUNCT, ITJ: INTJ, SIG: PROPN, LAB: X, BST: X, AUR: X, HAOS: X, SNB: SYM}
fine_tags:
  IZE_(IZB|LIB): PROPN
features:
  - {feats: '.*ADM=PART.*', add: VerbForm=Part}
  - {feats: '.*NUM=P.*', add: Number=Plur}
steps:
  - word: {label: lot, tag: [NOUN, PROPN, VERB, AUX, ADJ, ADV, DET, PRON]}
    head: {tag: [CCONJ, PUNCT]}
    move: promote
    head_label: mod
  - {word: {label: lot, tag: [PUNCT, CCONJ]}, label: mod}
  - {word: {label: lot}, label: conj}
  - {word: {label: ncpred}, head: {lemma: izan|egon}, move: promote, head_label: cop, head_tag: AUX}
  - {word: {label: ncpred}, label: xcomp}
