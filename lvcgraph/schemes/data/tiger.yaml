# TIGER, which spaCy's German pipelines use, with STTS tags.
# Prepositions, finite auxiliaries and conjunctions are heads.
name: tiger
extends: modifiers
ignore_case: true
rename:
  root: root
  sb: nsubj
  sp: nsubj
  oa: obj
  oa2: obj
  og: obj
  da: iobj
  sbp: obl:agent
  svp: compound:prt
  ag: nmod
  rc: acl:relcl
  app: appos
  re: appos
  par: parataxis
  rs: parataxis
  ng: advmod
  ep: expl
  ph: expl
  cp: mark
  pm: mark
  cm: case
  ac: case
  ju: cc
  pnc: flat
  uc: flat
  nmc: compound
  adc: compound
  avc: fixed
  dm: discourse
  vo: vocative
  "--": punct
  mo: mod
  mnr: mod
  op: mod
  cvc: mod
  pg: mod
  ams: mod
  cc: mod
labels: [nk, oc, pd, cd, cj, punct, dep]
fine_tags:
  NN|TRUNC: NOUN
  NE|NNE: PROPN
  VV.*: VERB
  V[AM].*: AUX
  ADJ[AD]: ADJ
  PROAV|PAV|PWAV: ADV
  APPR|APPRART|APPO|APZR|PTKVZ|KOKOM: ADP
  ART|P.*AT: DET
  PDS|PIS|PPER|PPOSS|PRELS|PRF|PWS: PRON
  CARD: NUM
  KON: CCONJ
  KOU[IS]: SCONJ
  PTK.*: PART
  ITJ: INTJ
  FM|XY: X
  \$[.,(]: PUNCT
tags:
  CONJ: CCONJ
  SPACE: X
features:
  - {xpos: V.PP, add: VerbForm=Part}
steps:
  - {word: {label: nk, tag: [NOUN, PROPN, PRON]}, head: {tag: ADP}, move: promote, head_label: case}
  - {word: {label: nk, tag: [NUM, ADV, ADJ, X]}, head: {tag: ADP}, move: promote, head_label: case}
  - {word: {label: cj}, head: {label: cd}, move: promote, head_label: cc, label: conj}
  - {word: {label: cj}, label: conj}
  - {word: {label: cd}, label: cc}
  - word: {label: [oc, pd], tag: VERB, feats: '.*VerbForm=Part.*'}
    head: {tag: AUX, lemma: werden}
    move: promote
    head_label: "aux:pass"
  - {word: {label: oc, tag: [VERB, AUX]}, head: {tag: AUX}, move: promote, head_label: aux}
  - {word: {label: pd}, head: {tag: AUX}, move: promote, head_label: cop}
  - {word: {label: pd}, label: xcomp}
  - {word: {label: oc}, head: {tag: [NOUN, PROPN, PRON]}, label: acl}
  - {word: {label: oc, child: nsubj}, label: ccomp}
  - {word: {label: oc}, label: xcomp}
  - {word: {label: nk}, label: mod}
