# The corpora that lvcgraph knows, and the packs that are built from them.
#
#   lvcgraph data download --data FOLDER
#   lvcgraph packs rebuild --data FOLDER --into .
#
# A corpus is named by its path inside FOLDER. `licence` lists every licence of its text, its
# parses and its annotations: a pack inherits them all. The README of each PARSEME language
# names its annotators. Only files that we have seen have a checksum.

corpora:
  parseme-1.1/BG/train.cupt:
    <<: &BG
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY 4.0]
      scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/BG/train.cupt
  parseme-1.1/BG/dev.cupt:
    <<: *BG
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/BG/dev.cupt
    sha256: 78593bbc4dbebf6dc2386520ab772a79c7859cae3c6185e1c59e000a2404e2a5
  parseme-1.1/BG/test.cupt:
    <<: *BG
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/BG/test.cupt
  parseme-1.1/DE/train.cupt:
    <<: &DE
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY 4.0, CC BY-NC-SA 3.0 US]
      scheme: auto
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/DE/train.cupt
  parseme-1.1/DE/dev.cupt:
    <<: *DE
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/DE/dev.cupt
    sha256: 110ece1e8e635a361a72ea7b595c636c4571c6337f17eb5c942f7efafdf897dd
  parseme-1.1/DE/test.cupt:
    <<: *DE
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/DE/test.cupt
    sha256: af8ce2e6789439e18a1c816a07de9f7afae7bddbf1639c1861c1e2cf750d0ce2
  parseme-1.1/EL/train.cupt:
    <<: &EL
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [those in the README of PARSEME 1.1 EL]
      scheme: auto
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/EL/train.cupt
  parseme-1.1/EL/dev.cupt:
    <<: *EL
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/EL/dev.cupt
  parseme-1.1/EL/test.cupt:
    <<: *EL
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/EL/test.cupt
  parseme-1.1/EN/train.cupt:
    <<: &EN
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY 4.0, CC BY-SA 3.0, CC BY-SA 4.0]
      scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/EN/train.cupt
    sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250
  parseme-1.1/EN/test.cupt:
    <<: *EN
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/EN/test.cupt
    sha256: 56ce4709b1b8cebadf20dcf7f2abdeedc36928737cb28c626b45eaf46782eaf2
  parseme-1.1/ES/train.cupt:
    <<: &ES
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, GPL 3]
      scheme: auto
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/ES/train.cupt
  parseme-1.1/ES/dev.cupt:
    <<: *ES
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/ES/dev.cupt
    sha256: 4c98851f319eb89a345c2ea4fc38f7bd19f3a486731086adf3dbd0a3a210d2f3
  parseme-1.1/ES/test.cupt:
    <<: *ES
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/ES/test.cupt
    sha256: 1a01cfb697235acebe1afc8f25bcfaf28ab074b687f0172e1fc2d868a42bd575
  parseme-1.1/EU/train.cupt:
    <<: &EU
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY-NC-SA 4.0]
      scheme: auto
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/EU/train.cupt
  parseme-1.1/EU/dev.cupt:
    <<: *EU
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/EU/dev.cupt
    sha256: 4eabe33a2d3c42ccb5036dd79b0eea8f0d6744a88972907b1077cac1523e6093
  parseme-1.1/EU/test.cupt:
    <<: *EU
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/EU/test.cupt
  parseme-1.1/FA/train.cupt:
    <<: &FA
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY-NC-SA 4.0, MULTEXT-East (non-commercial)]
      scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/FA/train.cupt
    sha256: 1529814c7455f69c59995147a2ef1d007039041bca7f3e00daa7f325449bfec9
  parseme-1.1/FA/dev.cupt:
    <<: *FA
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/FA/dev.cupt
    sha256: 1fe17b58ec6fb14eeae6cb35db0e20f07c3b80a43eff9ca49d62e6853daf06c2
  parseme-1.1/FA/test.cupt:
    <<: *FA
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/FA/test.cupt
    sha256: c2f3ffb20d8290dcaf6856f29f5f14e6831d4aaec14f379d91a10710b167ba94
  parseme-1.1/FR/train.cupt:
    <<: &FR
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY 4.0, CC BY-NC-SA 4.0, LGPL-LR]
      scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/FR/train.cupt
  parseme-1.1/FR/dev.cupt:
    <<: *FR
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/FR/dev.cupt
    sha256: 32ad0800ed111fa45d70c20ba43102227bc5c01a061b94c721b49c06773af432
  parseme-1.1/FR/test.cupt:
    <<: *FR
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/FR/test.cupt
    sha256: 0a21b32d3b9e919938631bfe51f750618389c4ba1b4bc4c68bd758e49d99ee69
  # Less the sentences of the French dev and test splits, so it has no download of its own.
  parseme-1.1/FR/sequoia.cupt:
    credit: Sequoia treebank (Candito and Seddah 2012), with PARSEME annotations
    licence: [CC BY 4.0, LGPL-LR]
    scheme: ud2
    sha256: c0826b1342c43502895369dce64fc4b30e3f16b2010ecf781fba444f5b84c27f
  parseme-1.1/HE/train.cupt:
    <<: &HE
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [those in the README of PARSEME 1.1 HE]
      scheme: auto
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HE/train.cupt
  parseme-1.1/HE/dev.cupt:
    <<: *HE
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HE/dev.cupt
  parseme-1.1/HE/test.cupt:
    <<: *HE
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HE/test.cupt
  parseme-1.1/HI/train.cupt:
    <<: &HI
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY-NC-SA 4.0]
      scheme: ud1
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HI/train.cupt
    sha256: 60320965072a2f3727313abd5ec8341193894113059aa1171f811c00bee34f6f
  parseme-1.1/HI/test.cupt:
    <<: *HI
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HI/test.cupt
  parseme-1.1/HR/train.cupt:
    <<: &HR
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY-NC-SA 4.0]
      scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HR/train.cupt
    sha256: 255a0924d28ba87402170b01bd7d8f98c07ed343f12d2a143b033042c866caf3
  parseme-1.1/HR/dev.cupt:
    <<: *HR
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HR/dev.cupt
    sha256: 077c9b1593c6d04f3176736af8e9139cd6262589114671022f40d8dffd31b552
  parseme-1.1/HR/test.cupt:
    <<: *HR
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HR/test.cupt
  parseme-1.1/HU/train.cupt:
    <<: &HU
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY 4.0, GPL 3]
      scheme: szeged
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HU/train.cupt
  parseme-1.1/HU/dev.cupt:
    <<: *HU
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HU/dev.cupt
    sha256: d786c7a2de6a6f81e939b20da8818c50b5371c9a64b239e9ac2793f6afa58427
  parseme-1.1/HU/test.cupt:
    <<: *HU
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HU/test.cupt
    sha256: 617f406c4e4043007d74596299b49ed92b5da02f72aa2f35d0111d82a220329e
  parseme-1.1/IT/train.cupt:
    <<: &IT
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY-NC-SA 4.0]
      scheme: tanl
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/IT/train.cupt
  parseme-1.1/IT/dev.cupt:
    <<: *IT
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/IT/dev.cupt
    sha256: 0c94d27e66c24fba884405c83c8121ddd70b024084901e6517c6f122e5554f57
  parseme-1.1/IT/test.cupt:
    <<: *IT
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/IT/test.cupt
    sha256: d3296608b6742e50381c8d4961c9db88e5f98a55fb45d893564031232d5b7901
  parseme-1.1/LT/train.cupt:
    <<: &LT
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [those in the README of PARSEME 1.1 LT]
      scheme: auto
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/LT/train.cupt
  parseme-1.1/LT/test.cupt:
    <<: *LT
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/LT/test.cupt
  parseme-1.1/PL/train.cupt:
    <<: &PL
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY 4.0, CC BY-SA 4.0, GPL 3]
      scheme: auto
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/PL/train.cupt
  parseme-1.1/PL/dev.cupt:
    <<: *PL
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/PL/dev.cupt
    sha256: c27861dfb7ae31fa11dbfe19cbecb2c68d313ab3be8e2bdc0b35633aa5581631
  parseme-1.1/PL/test.cupt:
    <<: *PL
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/PL/test.cupt
  parseme-1.1/PT/train.cupt:
    <<: &PT
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [those in the README of PARSEME 1.1 PT]
      scheme: auto
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/PT/train.cupt
  parseme-1.1/PT/dev.cupt:
    <<: *PT
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/PT/dev.cupt
  parseme-1.1/PT/test.cupt:
    <<: *PT
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/PT/test.cupt
  parseme-1.1/RO/train.cupt:
    <<: &RO
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [those in the README of PARSEME 1.1 RO]
      scheme: auto
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/RO/train.cupt
  parseme-1.1/RO/dev.cupt:
    <<: *RO
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/RO/dev.cupt
  parseme-1.1/RO/test.cupt:
    <<: *RO
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/RO/test.cupt
  parseme-1.1/SL/train.cupt:
    <<: &SL
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY-NC-SA 4.0]
      scheme: jos
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/SL/train.cupt
  parseme-1.1/SL/dev.cupt:
    <<: *SL
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/SL/dev.cupt
    sha256: 2a9c10975f44e4cba0e045cdb1ca7338fb4a4b3687e3277c34223f778e5b8bc5
  parseme-1.1/SL/test.cupt:
    <<: *SL
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/SL/test.cupt
    sha256: 500925034acf5c6ee3ce7cf2486846a79ffe83343183ba559144aa5543e903f7
  parseme-1.1/TR/train.cupt:
    <<: &TR
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY-NC-SA 4.0]
      scheme: itu
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/TR/train.cupt
  parseme-1.1/TR/dev.cupt:
    <<: *TR
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/TR/dev.cupt
    sha256: 4d61316e3a002362307bc57d66b1ee8c8d60f998941610e5a7fc62f4f1fe9005
  parseme-1.1/TR/test.cupt:
    <<: *TR
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/TR/test.cupt
    sha256: 5fef698accf6e8d82c7cb3e21452f174d0253c188824519f2a476e376fb81bb1
  # For experiments only. These copies lack the sentences of the PARSEME test splits.
  ud/en_ewt-ud-dev.conllu:
    credit: UD English-EWT
    licence: [CC BY-SA 4.0]
    scheme: ud2
    sha256: 376d9f7e4752899723ef169b3333b03ef24c482c254e251323e5dbdb07b82a94
  ud/en_pud-ud-test.conllu:
    credit: UD English-PUD
    licence: [CC BY-SA 3.0]
    scheme: ud2
    sha256: c80584f2bc2b31d5bada78a1136f9feec7ac49e5e18898db02dea434b5b8f0aa
  ud/fr_gsd-ud-dev.conllu:
    credit: UD French-GSD
    licence: [CC BY-SA 4.0]
    scheme: ud2
    sha256: cf821e0b0a9db39d07000ebf87f7190f1de3da8553a5053b50eae5004f1a4ea2
  ud/fr_pud-ud-test.conllu:
    credit: UD French-PUD
    licence: [CC BY-SA 3.0]
    scheme: ud2
    sha256: 03f78140fbdf8004a859bd63bec187adae27d4d09b4a22b3f21918cead00d2b6
  # No licence is stated, so no pack is trained on it.
  wiki50/wiki50_distilled.iob:
    credit: Wiki50 (Vincze, Nagy T. and Berend 2011)
    licence: [none stated]
    sha256: e7673037079f0a9ff94100bb02309ca6285b747e4a6f9865564f4e544114cf94

# All packs are built together, so each inherits the licences of all corpora, and these.
shared:
  sources: [FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists of lvcgraph]
  licence: [MIT]
  # The encoder is first trained without these, to learn how far to trust it on a new language.
  strangers: [bg, es, pl]
  # Of the pack `ud`.
  weaknesses: Knows no pair of any language. It guesses from the tree and from word pieces, and fails on German.

# The shipped packs are built from `train`. `full` takes its place where all its files are there.
# `test` is only ever scored.
packs:
  bg:
    train: [parseme-1.1/BG/dev.cupt]
    full: [parseme-1.1/BG/train.cupt, parseme-1.1/BG/dev.cupt]
    test: parseme-1.1/BG/test.cupt
    weaknesses: "Trained on the dev split alone."
  de:
    train: [parseme-1.1/DE/dev.cupt]
    full: [parseme-1.1/DE/train.cupt, parseme-1.1/DE/dev.cupt]
    test: parseme-1.1/DE/test.cupt
    weaknesses: "Only 34 training LVCs, and annotators mark few of the pairs that the lists hold. Weak on prepositional LVCs."
  el:
    full: [parseme-1.1/EL/train.cupt, parseme-1.1/EL/dev.cupt]
    test: parseme-1.1/EL/test.cupt
  en:
    train: [parseme-1.1/EN/train.cupt]
    test: parseme-1.1/EN/test.cupt
    weaknesses: "Only 78 training LVCs, and the corpus leaves many likely ones unmarked, so scores run low."
  es:
    train: [parseme-1.1/ES/dev.cupt]
    full: [parseme-1.1/ES/train.cupt, parseme-1.1/ES/dev.cupt]
    test: parseme-1.1/ES/test.cupt
    weaknesses: "Only 84 training LVCs."
  eu:
    train: [parseme-1.1/EU/dev.cupt]
    full: [parseme-1.1/EU/train.cupt, parseme-1.1/EU/dev.cupt]
    test: parseme-1.1/EU/test.cupt
    weaknesses: "Trained on the dev split alone, half of it in the BDT scheme."
  fa:
    train: [parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt]
    test: parseme-1.1/FA/test.cupt
    weaknesses: "Leans on the label compound:lvc, and on the parser that gives it."
  fr:
    train: [parseme-1.1/FR/dev.cupt, parseme-1.1/FR/sequoia.cupt]
    full: [parseme-1.1/FR/train.cupt, parseme-1.1/FR/dev.cupt]
    test: parseme-1.1/FR/test.cupt
    weaknesses: "Trained on the dev split and Sequoia, much of it medical and legal text."
  he:
    full: [parseme-1.1/HE/train.cupt, parseme-1.1/HE/dev.cupt]
    test: parseme-1.1/HE/test.cupt
  hi:
    train: [parseme-1.1/HI/train.cupt]
    test: parseme-1.1/HI/test.cupt
    weaknesses: "News text only."
  hr:
    train: [parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt]
    test: parseme-1.1/HR/test.cupt
    weaknesses: "Weak on LVCs that are in neither its corpus nor its lists."
  hu:
    train: [parseme-1.1/HU/dev.cupt]
    full: [parseme-1.1/HU/train.cupt, parseme-1.1/HU/dev.cupt]
    test: parseme-1.1/HU/test.cupt
    weaknesses: "Only 85 training LVCs, from legal text in the Szeged scheme."
  it:
    train: [parseme-1.1/IT/dev.cupt]
    full: [parseme-1.1/IT/train.cupt, parseme-1.1/IT/dev.cupt]
    test: parseme-1.1/IT/test.cupt
    weaknesses: "Only 100 training LVCs, from automatic parses in the ISST-TANL scheme."
  lt:
    full: [parseme-1.1/LT/train.cupt]
    test: parseme-1.1/LT/test.cupt
  pl:
    train: [parseme-1.1/PL/dev.cupt]
    full: [parseme-1.1/PL/train.cupt, parseme-1.1/PL/dev.cupt]
    test: parseme-1.1/PL/test.cupt
    weaknesses: "Trained on the dev split alone."
  pt:
    full: [parseme-1.1/PT/train.cupt, parseme-1.1/PT/dev.cupt]
    test: parseme-1.1/PT/test.cupt
  ro:
    full: [parseme-1.1/RO/train.cupt, parseme-1.1/RO/dev.cupt]
    test: parseme-1.1/RO/test.cupt
  sl:
    train: [parseme-1.1/SL/dev.cupt]
    full: [parseme-1.1/SL/train.cupt, parseme-1.1/SL/dev.cupt]
    test: parseme-1.1/SL/test.cupt
    weaknesses: "Only 30 training LVCs, from parses in the JOS scheme with many unattached words."
  tr:
    train: [parseme-1.1/TR/dev.cupt]
    full: [parseme-1.1/TR/train.cupt, parseme-1.1/TR/dev.cupt]
    test: parseme-1.1/TR/test.cupt
    weaknesses: "Trained on the ITU scheme, whose derived words are split otherwise than in UD."
