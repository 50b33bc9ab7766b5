# ISST-TANL, for Italian. Prepositions, subordinating conjunctions and the copula are heads.
name: tanl
extends: modifiers
rename:
  ROOT: root
  subj: nsubj
  subj_pass: nsubj:pass
  punc: punct
  modal: aux
  neg: advmod
  clit: expl
  concat: fixed
  disj: conj
  mod_rel: acl:relcl
  con: mod
  dis: mod
  comp: mod
  comp_loc: mod
  comp_temp: mod
  mod_loc: mod
  mod_temp: mod
labels: [mod, obj, det, aux, conj, prep, sub, arg, pred, pred_loc, pred_temp, comp_ind]
tags:
  {S: NOUN, V: VERB, A: ADJ, B: ADV, E: ADP, R: DET, D: DET, T: DET, P: PRON, N: NUM, C: CCONJ,
   F: PUNCT, I: INTJ}
fine_tags:
  SP: PROPN
  V[AM]: AUX
  CS: SCONJ
  AP: DET
  NO: ADJ
features:
  - {feats: '.*mod=p.*', add: VerbForm=Part}
  - {feats: '.*mod=f.*', add: VerbForm=Inf}
  - {feats: '.*mod=[icdm].*', add: VerbForm=Fin}
  - {feats: '.*num=p.*', add: Number=Plur}
  - {xpos: RD, add: Definite=Def}
  - {xpos: RI, add: Definite=Ind}
  - {xpos: AP, add: Poss=Yes}
steps:
  - {word: {label: prep}, head: {tag: ADP}, move: promote, head_label: case}
  - {word: {label: sub}, head: {tag: [SCONJ, CCONJ]}, move: promote, head_label: mark}
  - word: {label: [pred, pred_loc, pred_temp]}
    head: {lemma: essere}
    move: promote
    head_label: cop
    head_tag: AUX
  - {word: {label: [pred, pred_loc, pred_temp]}, label: xcomp}
  - {word: {label: arg, tag: VERB, feats: '.*mod=f.*'}, head: {tag: VERB}, label: xcomp}
  - {word: {label: arg, tag: VERB}, head: {tag: VERB}, label: ccomp}
  - {word: {label: comp_ind, tag: PRON, no_child: case}, label: iobj}
  - {word: {label: [arg, comp_ind, prep, sub]}, label: mod}
