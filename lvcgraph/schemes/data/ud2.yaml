# Universal Dependencies 2: the scheme that rules in a pack speak.
name: ud2
extends: penn
labels:
  [acl, advcl, advmod, amod, appos, aux, case, cc, ccomp, clf, compound, conj, cop, csubj, dep,
   det, discourse, dislocated, expl, fixed, flat, goeswith, iobj, list, mark, nmod, nsubj, nummod,
   obj, obl, orphan, parataxis, punct, reparandum, root, vocative, xcomp]
rename:
  compound:preverb: compound:prt
  ROOT: root
# Half-converted treebanks keep a few names of version 1.
strays:
  dobj: obj
  nsubjpass: nsubj:pass
  csubjpass: csubj:pass
  auxpass: aux:pass
tags:
  CONJ: CCONJ
  SPACE: X
# Turkish treebanks hang the light verb on its noun, and all others the noun on the verb.
steps:
  - word: {label: "compound:lvc", tag: [VERB, AUX], lemma: '[a-zçğıöşü]+'}
    head: {tag: [NOUN, ADJ, PROPN, ADV]}
    move: promote
    tag: VERB
    head_label: "compound:lvc"
