# The Szeged Dependency Treebank of Hungarian, and magyarlanc.
# Postpositions, conjunctions and the copula are heads.
name: szeged
extends: modifiers
rename:
  ROOT: root
  SUBJ: nsubj
  OBJ: obj
  DET: det
  PUNCT: punct
  INF: xcomp
  AUX: aux
  PREVERB: compound:prt
  NEG: advmod
  QUE: advmod
  APPEND: appos
  NE: flat
  NUM: compound
  ATT: mod
  OBL: mod
  MODE: mod
  LOCY: mod
  TO: mod
  FROM: mod
  TLOCY: mod
  TTO: mod
  TFROM: mod
labels: [CONJ, COORD, PRED, DAT]
tags:
  {N: NOUN, V: VERB, A: ADJ, T: DET, C: CCONJ, R: ADV, P: PRON, M: NUM, S: ADP, I: INTJ, O: X, Y: X,
   Z: X, K: PUNCT, §: SYM}
fine_tags:
  \W+: PUNCT
features:
  - {feats: '(.*\|)?Num=p.*', add: Number=Plur}
  - {feats: '.*Mood=n.*', add: VerbForm=Inf}
  # Participles are tagged as plain adjectives, so their endings must tell.
  - {tag: ADJ, form: ".*([oeö]tt|[lnrz]t|[óő])", add: VerbForm=Part}
steps:
  - {word: {tag: NOUN, feats: SubPOS=p.*}, tag: PROPN}
  - {word: {tag: CCONJ, feats: SubPOS=s.*}, tag: SCONJ}
  - {word: {label: [mod, DAT]}, head: {tag: ADP}, move: promote, head_label: case}
  - {word: {label: COORD}, head: {label: CONJ}, move: promote, head_label: cc, label: conj}
  - {word: {label: mod, tag: VERB}, head: {label: CONJ}, move: promote, head_label: mark, label: mod}
  - {word: {label: PRED}, head: {tag: VERB}, move: promote, head_label: cop, head_tag: AUX}
  - {word: {label: COORD}, label: conj}
  - {word: {label: DAT}, head: {tag: [VERB, ADJ]}, label: iobj}
  - {word: {label: [CONJ, PRED, DAT]}, label: mod}
