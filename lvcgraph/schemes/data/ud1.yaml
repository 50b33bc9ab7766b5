# Universal Dependencies 1.
name: ud1
extends: penn
labels:
  [acl, advcl, advmod, amod, appos, aux, auxpass, case, cc, ccomp, compound, conj, cop, csubj,
   csubjpass, dep, det, discourse, dislocated, dobj, expl, foreign, goeswith, iobj, list, mark,
   mwe, name, neg, nmod, nsubj, nsubjpass, nummod, parataxis, punct, remnant, reparandum, root,
   vocative, xcomp]
# Many sentences use only labels that both versions have. This tells them apart.
telltale: {label: nmod, head: [VERB, AUX, ADJ, ADV]}
rename:
  dobj: obj
  nsubjpass: nsubj:pass
  csubjpass: csubj:pass
  auxpass: aux:pass
  compound:preverb: compound:prt
  mwe: fixed
  name: flat
  foreign: flat:foreign
  neg: advmod
  remnant: orphan
  ROOT: root
tags:
  CONJ: CCONJ
  SPACE: X
steps:
  - {word: {label: nmod}, head: {tag: [VERB, AUX, ADJ, ADV]}, label: "obl:*"}
