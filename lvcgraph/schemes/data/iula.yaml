# The IULA Spanish treebank, with EAGLES tags.
# Prepositions, conjunctions and copulas are heads.
name: iula
extends: modifiers
ignore_case: true
rename:
  root: root
  subj: nsubj
  do: obj
  io: iobj
  byag: obl:agent
  oprd: xcomp
  prd: xcomp
  prdc: xcomp
  voc: vocative
  mimpers: expl:impers
  mpas: expl:pass
  mpron: expl:pv
  subj-gap: orphan
  comp-gap: orphan
  mod-gap: orphan
  unknown: dep
  oblc: mod
  pp-loc: mod
  pp-dir: mod
  adv: mod
  spec: mod
labels: [mod, comp, atr, aux, coord, conj, punct]
fine_tags:
  (?i)np.*: PROPN
  (?i)v[as].*: AUX
  (?i)cs: SCONJ
  (?i)n(c.*)?: NOUN
  (?i)v(m.*)?: VERB
  (?i)a([qo].*)?: ADJ
  (?i)d([adintpe].*)?: DET
  (?i)p([0pdxitrne].*)?: PRON
  (?i)r[gn]?: ADV
  (?i)s(p.*)?: ADP
  (?i)cc?: CCONJ
  (?i)[zw].?: NUM
  (?i)f.{0,2}: PUNCT
  (?i)i: INTJ
features:
  - {xpos: '(?i)v.p.*', add: VerbForm=Part}
  - {xpos: '(?i)v.n.*', add: VerbForm=Inf}
  - {xpos: '(?i)nc.p.*', add: Number=Plur}
steps:
  - {word: {label: comp}, head: {tag: ADP}, move: promote, head_label: case}
  - {word: {label: comp}, head: {tag: SCONJ}, move: promote, head_label: mark}
  - {word: {label: conj}, head: {label: coord}, move: promote, head_label: cc, label: conj}
  - {word: {label: coord}, label: cc}
  - word: {label: [atr, comp], tag: VERB, feats: '.*VerbForm=Part.*'}
    head: {lemma: ser}
    move: promote
    head_label: "aux:pass"
    head_tag: AUX
  - {word: {label: comp, tag: [VERB, AUX]}, head: {tag: AUX}, move: promote, head_label: aux}
  - {word: {label: atr}, head: {lemma: ser|estar}, move: promote, head_label: cop, head_tag: AUX}
  - {word: {label: aux, lemma: ser}, head: {feats: '.*VerbForm=Part.*'}, label: "aux:pass"}
  - {word: {label: atr}, label: xcomp}
  - {word: {label: comp}, label: mod}
  - {word: {label: nsubj}, head: {child: "expl:pass"}, label: "nsubj:pass"}
