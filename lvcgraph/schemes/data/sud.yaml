# Surface-syntactic UD. Adpositions, subordinators, auxiliaries and copulas are heads.
# A deep feature, after @, counts only where it is named here.
name: sud
extends: modifiers
rename:
  subj: nsubj
  subj@pass: nsubj:pass
  subj@expl: expl:subj
  comp: obj
  comp:obj: obj
  comp:obl: obl
  comp:obl@agent: obl:agent
  comp:aux: comp:aux
  comp:aux@pass: comp:pass
  comp:pred: comp:pred
  comp:cleft: advcl:cleft
  comp@expl: expl
  comp@pass: expl:pass
  comp:obj@pass: expl:pass
  mod@relcl: acl:relcl
  mod@poss: nmod:poss
  mod:relcl: acl:relcl
  conj:appos: appos
  conj:dicto: reparandum
  conj:coord: conj
  compound@prt: compound:prt
  compound@lvc: compound:lvc
  udep: mod
  unk: dep
  repair: reparandum
labels:
  [mod, appos, cc, clf, compound, conj, det, discourse, dislocated, flat, goeswith, list, orphan,
   parataxis, punct, reparandum, root, vocative]
steps:
  - {word: {label: obj}, head: {tag: ADP, no_child: case}, move: promote, head_label: case}
  - {word: {label: obj}, head: {tag: SCONJ}, move: promote, head_label: mark}
  - {word: {label: obj, tag: [VERB, AUX]}, head: {tag: PART}, move: promote, head_label: mark}
  - {word: {label: "comp:pass"}, move: promote, head_label: "aux:pass"}
  - {word: {label: "comp:aux"}, move: promote, head_label: aux}
  - {word: {label: "comp:pred"}, head: {tag: AUX}, move: promote, head_label: cop}
  - {word: {label: "comp:pred"}, label: xcomp}
  - {word: {label: obl}, head: {tag: [NOUN, PROPN, PRON]}, label: mod}
  - {word: {label: [obj, obl], tag: VERB, no_child: [nsubj]}, label: xcomp}
  - {word: {label: obl, tag: PRON, no_child: case}, label: iobj}
