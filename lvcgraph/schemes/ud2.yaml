# Universal Dependencies 2: the scheme that rules in a pack speak.
# https://universaldependencies.org/u/dep/
name: ud2
labels:
  [acl, advcl, advmod, amod, appos, aux, case, cc, ccomp, clf, compound, conj, cop, csubj, dep,
   det, discourse, dislocated, expl, fixed, flat, goeswith, iobj, list, mark, nmod, nsubj, nummod,
   obj, obl, orphan, parataxis, punct, reparandum, root, vocative, xcomp]
# Half-converted treebanks keep a few names of version 1.
rename:
  dobj: obj
  nsubjpass: nsubj:pass
  csubjpass: csubj:pass
  auxpass: aux:pass
  ROOT: root
tags:
  CONJ: CCONJ
