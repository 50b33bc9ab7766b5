# ClearNLP, which spaCy's English pipelines use. Prepositions and copulas are heads.
name: clearnlp
extends: [modifiers, penn]
labels:
  [acl, acomp, advcl, advmod, agent, amod, appos, attr, aux, auxpass, case, cc, ccomp, compound,
   conj, csubj, csubjpass, dative, dep, det, dobj, expl, intj, mark, meta, neg, nmod, nounmod,
   npadvmod, npmod, nsubj, nsubjpass, nummod, oprd, parataxis, pcomp, pobj, poss, preconj, predet,
   prep, prt, punct, quantmod, relcl, root, xcomp]
rename:
  ROOT: root
  dobj: obj
  nsubjpass: nsubj:pass
  csubjpass: csubj:pass
  auxpass: aux:pass
  relcl: acl:relcl
  prt: compound:prt
  poss: nmod:poss
  predet: det:predet
  preconj: cc:preconj
  neg: advmod
  quantmod: advmod
  nounmod: nmod
  npadvmod: mod
  npmod: mod
  prep: mod
  oprd: xcomp
  intj: discourse
  meta: dep
tags:
  CONJ: CCONJ
  SPACE: X
features:
  - {xpos: VBN, add: VerbForm=Part}
  - {xpos: VBG, add: VerbForm=Ger}
  - {xpos: NNP?S, add: Number=Plur}
steps:
  - {word: {label: [aux, cop]}, head: {}, tag: AUX}
  - {word: {label: aux, form: "[Tt]o"}, tag: PART, label: mark}
  - {word: {label: dative, tag: ADP}, label: mod}
  - {word: {label: dative}, label: iobj}
  - {word: {label: agent}, label: "obl:agent"}
  - {word: {label: [pobj, pcomp]}, head: {tag: [ADP, SCONJ, PART]}, move: promote, head_label: case}
  - {word: {label: [pobj, pcomp]}, label: mod}
  - word: {label: [attr, acomp]}
    head: {lemma: be, no_child: expl}
    move: promote
    head_label: cop
    head_tag: AUX
  - {word: {label: attr}, head: {child: expl}, label: nsubj}
  - {word: {label: [attr, acomp]}, label: xcomp}
