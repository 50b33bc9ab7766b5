# Stanford dependencies, basic or collapsed. ClearNLP grew out of them.
name: stanford
extends: clearnlp
labels:
  [abbrev, complm, cop, discourse, erased, goeswith, infmod, iobj, mwe, nn, num, number, partmod,
   possessive, purpcl, rcmod, ref, rel, tmod, vmod, xsubj, prep_*, prepc_*, conj_*]
rename:
  nn: compound
  number: compound
  num: nummod
  rcmod: acl:relcl
  partmod: mod
  infmod: mod
  vmod: mod
  tmod: mod
  purpcl: advcl
  complm: mark
  possessive: case
  abbrev: appos
  mwe: fixed
  rel: dep
  ref: dep
  xsubj: nsubj
  erased: dep
  prep_*: mod
  prepc_*: mod
  conj_*: conj
