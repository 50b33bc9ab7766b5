# JOS, for Slovene, with its labels in Slovene or in English. Its tags are in XPOS alone.
# Clauses and punctuation hang on the root, and the copula is a head.
name: jos
extends: modifiers
rename:
  modra: root
  Root: root
  ena: nsubj
  Sb: nsubj
  dve: obj
  Obj: obj
  prir: conj
  Coord: conj
  skup: fixed
  MWU: fixed
  tri: mod
  AdvM: mod
  štiri: mod
  AdvO: mod
  vez: mod
  Conj: mod
  Atr: dol
  PPart: del
  "-": dep
labels: [dol, del]
fine_tags:
  So.*: NOUN
  Sl.*: PROPN
  Gg.*: VERB
  Gp.*: AUX
  P[psd].*: ADJ
  R[sd].*: ADV
  Z.+: PRON
  K[arb].*: NUM
  D[irdtmo]: ADP
  Vp: CCONJ
  Vd: SCONJ
  L: PART
  M: INTJ
  O|N[jtp]?: X
  \W+: PUNCT
features:
  - {xpos: Pd.*, add: VerbForm=Part}
  - {xpos: Gg.n.*, add: VerbForm=Inf}
  - {xpos: "Gg.[dspgv].*", add: VerbForm=Fin}
  - {xpos: S..m.*, add: Number=Plur}
steps:
  - {word: {label: dol, tag: [NOUN, PROPN, ADJ]}, head: {tag: AUX}, move: promote, head_label: cop}
  - {word: {label: del, tag: AUX}, label: aux}
  - {word: {label: del, tag: PRON}, label: expl}
  - {word: {label: [dol, del], tag: VERB}, head: {tag: [VERB, AUX]}, label: xcomp}
  - {word: {label: dol, tag: ADP}, label: case}
  - {word: {label: dol, tag: PRON, no_child: case}, head: {tag: NOUN}, label: det, tag: DET}
  - {word: {label: obj, child: case}, label: obl}
  - {word: {label: [dol, del]}, label: mod}
