# Penn Treebank tags, for parsers that give no others. Other schemes extend this.
fine_tags:
  NNS?: NOUN
  NNPS?: PROPN
  VB[DGNPZ]?: VERB
  MD: AUX
  JJ[RS]?|AFX: ADJ
  RB[RS]?|WRB: ADV
  IN|RP: ADP
  DT|PDT|WDT: DET
  PRP\$?|WP\$?|EX: PRON
  CD: NUM
  CC: CCONJ
  TO|POS: PART
  UH: INTJ
  FW|LS|ADD|XX|GW: X
  '[$#]': SYM
  '[.,:]|``|''''|-[LR]RB-|HYPH|NFP': PUNCT
