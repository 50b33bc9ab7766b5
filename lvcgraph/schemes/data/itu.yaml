# The ITU treebank and pipeline of Turkish. Postpositions are heads, and a derived word is a
# chain of rows joined by DERIV, with the lemma on the first and the form on the last.
name: itu
extends: modifiers
rename:
  PREDICATE: root
  ROOT: root
  SUBJECT: nsubj
  OBJECT: obj
  POSSESSOR: nmod:poss
  DETERMINER: det
  PUNCTUATION: punct
  COORDINATION: conj
  CONJUNCTION: cc
  INTENSIFIER: advmod
  APPOSITION: appos
  VOCATIVE: vocative
  RELATIVIZER: mark
  MWE: compound
  MODIFIER: mod
labels: [DERIV, ARGUMENT]
tags:
  {Noun: NOUN, Verb: VERB, Adj: ADJ, Adverb: ADV, Det: DET, Pron: PRON, Postp: ADP, Conj: CCONJ,
   Punc: PUNCT, Num: NUM, Interj: INTJ, Dup: X, "?": NOUN}
fine_tags:
  Prop: PROPN
  Num: NUM
features:
  - {xpos: '.*Part', add: VerbForm=Part}
  - {xpos: Inf1, add: VerbForm=Inf}
  - {feats: '.*A3pl.*', add: Number=Plur}
steps:
  - {word: {label: nsubj}, head: {feats: '(.*\|)?Pass(\|.*)?'}, label: "nsubj:pass"}
  - {word: {label: DERIV, tag: VERB}, head: {}, head_tag: VERB}
  - {word: {label: DERIV}, head: {}, move: merge, label: dep, tag: X}
  # A verbal noun with no object or subject is a plain noun.
  - {word: {tag: VERB, xpos: Inf2|Inf3|Agt|Ness, no_child: [obj, compound, nsubj, "nmod:poss"]}, tag: NOUN}
  - {word: {label: ARGUMENT}, head: {tag: ADP}, move: promote, head_label: case}
  - {word: {label: ARGUMENT}, head: {tag: CCONJ}, move: promote, head_label: cc}
  - {word: {label: [ARGUMENT, DERIV]}, label: mod}
