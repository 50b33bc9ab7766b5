# What UD settles by the tags of two words, where other schemes have one label.
# A scheme that extends this calls such words `mod`; these steps run after its own.
steps:
  - {word: {label: mod, tag: PUNCT}, label: punct}
  - {word: {label: mod, tag: DET}, label: det}
  - {word: {label: mod, tag: ADP}, label: case}
  - {word: {label: mod, tag: SCONJ}, label: mark}
  - {word: {label: mod, tag: CCONJ}, label: cc}
  - {word: {label: mod, tag: NUM, no_child: case}, head: {tag: [NOUN, PROPN, SYM]}, label: nummod}
  - {word: {label: mod, tag: ADJ, no_child: [case, cop]}, head: {tag: [NOUN, PROPN, PRON]}, label: amod}
  - {word: {label: mod, tag: [VERB, AUX, ADJ]}, head: {tag: [NOUN, PROPN, PRON]}, label: acl}
  - {word: {label: mod, tag: [VERB, AUX]}, label: advcl}
  - {word: {label: mod, tag: [ADV, ADJ, PART, INTJ]}, label: advmod}
  - {word: {label: mod}, head: {tag: [VERB, AUX, ADJ, ADV]}, label: obl}
  - {word: {label: mod}, label: nmod}
  - {word: {label: obj, tag: VERB}, label: ccomp}
  - {word: {label: nsubj, tag: VERB}, label: csubj}
  - {word: {label: nsubj}, head: {child: "aux:pass"}, label: "nsubj:pass"}
  - {word: {label: case}, head: {tag: VERB}, label: mark}
  # Every conjunct hangs on the first.
  - {word: {label: conj}, head: {label: conj}, move: lift}
