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
      licence: [CC BY-NC-SA]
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
    stands_for: parseme-1.1/FR/train.cupt
    sha256: c0826b1342c43502895369dce64fc4b30e3f16b2010ecf781fba444f5b84c27f
  parseme-1.1/HE/train.cupt:
    <<: &HE
      credit: PARSEME 1.1 (Ramisch et al. 2018)
      licence: [CC BY-NC-SA]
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
      licence: [CC BY-NC-SA 4.0]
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
  # Derived copies, which have no download and no official checksum: other people's rewritten files,
  # less every sentence of a test split or of another file here. `picked` ones have only sentences
  # with a verbal MWE. Those of 1.1 have lost FEATS, and have their lemmas in lower case.
  more/BG/1.0-unparsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY 4.0]
    sha256: 803ef8d67bf0d9f3203c1aa4bc5fc36e18617c625ca9b0a5a6163c19d3e72123
  more/DE/1.0-parsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY 4.0, CC BY-NC-SA 3.0 US]
    sha256: 029c0e1a8904b69b18b3959a1f504d310a4d37a045cf5b0518796f50dda7f0f6
  more/DE/1.0-unparsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY 4.0, CC BY-NC-SA 3.0 US]
    sha256: 116582759779581b94cdac724765e41930a5aae0cd447b16e0bffc91185c6bb5
  more/DE/1.1-train-picked.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY 4.0, CC BY-NC-SA 3.0 US]
    stands_for: parseme-1.1/DE/train.cupt
    sha256: 92b7b0a094dd61cbb6c57048c4899f04bf7d11218356e80ab4a371f43a9a2b60
  more/EL/1.0-unparsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY-NC-SA]
    sha256: bcb32700abfebb5e3980f28c260398d5e10441775079c40d2825660e1fa66045
  more/EL/1.1-dev.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA]
    stands_for: parseme-1.1/EL/dev.cupt
    sha256: e1eb874b774cded4dae1afbd43f5d061566a16c47e7860e2ab61e6aaaca1224a
  more/EL/1.1-train-picked.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA]
    stands_for: parseme-1.1/EL/train.cupt
    sha256: e1b6c29bf449f3dc95543fad3981da19e55e28c3a42afcbe3a040ac5c914d6d2
  more/EN/propbank-ewt.cupt.xz:
    credit: Derived from PropBank and UD English-EWT
    licence: [CC BY-SA 4.0]
    sha256: d0e70bb04816675c4c275c0c5359b32ecff60871c225fc481f4d21390f92bdd1
  more/EN/streusle.cupt.xz:
    credit: Derived from STREUSLE (Schneider et al.) and UD English-EWT
    # It marks the article of *do a job*, and PARSEME does not.
    leave_out: [DET]
    licence: [CC BY-SA 4.0]
    sha256: e5d817601f4d692ce288424e4dd7ea30627ed70910f961c62d45b061d726aeaf
  more/ES/1.0-parsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, GPL 3]
    sha256: b2a2dc2da0d86c58ccd72bc34f4a429a72b8744f0b7a73a2ea5fae87eaafec58
  more/ES/1.1-train.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, GPL 3]
    stands_for: parseme-1.1/ES/train.cupt
    sha256: 58a516184537cb1f907fdb61fc16f0ced2a1f429dcd190a1f5d1c5cba070ed48
  more/EU/1.1-train-picked.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA 4.0]
    stands_for: parseme-1.1/EU/train.cupt
    sha256: 2b26ae6936b3e3766002701b1360af7e29c6f8d980bd1add5e0fa38f203c12ed
  more/FA/ud-perdt.cupt.xz:
    credit: Derived from UD Persian-PerDT
    licence: [CC BY-SA 4.0]
    sha256: 8c1f61ccf0935eaea6847a1b0287a6ab6110c6d4eaaac8290a53265d0949f261
  more/FA/ud-seraji.cupt.xz:
    credit: Derived from UD Persian-Seraji
    licence: [CC BY-SA 4.0]
    sha256: acfdac70af4c43684d3edabe006f27f95bc2629baaa2770d2124a1da9da9f944
  more/FR/1.0-unparsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY 4.0, CC BY-NC-SA 4.0, LGPL-LR]
    sha256: 0fcead334e7a61c5f35ede875eef2efb3cabd5249adae0c1b438f0f9668f2dab
  more/FR/1.1-train-picked.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY 4.0, CC BY-NC-SA 4.0, LGPL-LR]
    stands_for: parseme-1.1/FR/train.cupt
    sha256: 52a8b2708d59cbc75869499b1dcbba0a4198919643faec2b0164874fa6bd63fc
  more/FR/ud-parisstories.cupt.xz:
    credit: Derived from UD French-ParisStories
    licence: [CC BY-SA 4.0]
    sha256: ee4fb990955a0676b3e1e7d96b502821ee858b33ebdcfd6add10f2d8097c92c8
  more/FR/ud-rhapsodie.cupt.xz:
    credit: Derived from UD French-Rhapsodie
    licence: [CC BY-SA 4.0]
    sha256: 43d17ad228f74cd71b6634a9bfacffe57b74fc6f8bafe6d2e87ab1400fa2cf79
  more/HE/1.0-unparsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY-NC-SA]
    sha256: e5cd3739549ed4c41e3ba1c2aec697aa212a125a6aad7f8080031fe84909f6ca
  more/HE/1.1-dev.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA]
    stands_for: parseme-1.1/HE/dev.cupt
    sha256: 96b1598d1900805123321010384729665bbf489d308be0315b66036499341990
  more/HE/1.1-train-picked.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA]
    stands_for: parseme-1.1/HE/train.cupt
    sha256: 6fa488612545e3b57121062266eda82d280e0c4ee97cabfa23405f1d50211279
  more/HI/ud-pud.cupt.xz:
    credit: Derived from UD Hindi-PUD
    licence: [CC BY-SA 3.0]
    sha256: bebddb7cfe3447d65ade0ace2465bce0b841d8e10746f9b66251a99a74f7db0a
  more/HU/1.0-unparsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY 4.0, GPL 3]
    sha256: 9d8066673d6253ca3dd8a021b3e78084b8cf8687198832d46ff28664fb3eab91
  more/HU/1.1-train-picked.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY 4.0, GPL 3]
    stands_for: parseme-1.1/HU/train.cupt
    sha256: 33831335a7fce492b246114f854cc5246e0da2dcd1d717430a6d6e4939c6312c
  more/HU/ud-szeged.cupt.xz:
    credit: Derived from UD Hungarian-Szeged
    licence: [CC BY-NC-SA 3.0]
    sha256: ab6c88efeaa06f681bb73a623855e1e70ec48c2749b876f4c5c439624cb517ce
  more/IT/1.0-parsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY-NC-SA 4.0]
    sha256: 3278dbdb6e15cb9d358409d57cb63099778a4b5386289e8bcdb830abd9264e54
  more/IT/1.0-unparsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY-NC-SA 4.0]
    sha256: 801cea2a272821befd7a79b46511131fa985087a948a45a92915dae0799dd8fe
  more/IT/1.1-train-picked.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA 4.0]
    stands_for: parseme-1.1/IT/train.cupt
    sha256: 7a617f49f79124e4fb2f08672517874174d5b290895607e44a8d2ca4de4cfb67
  more/PL/1.0-unparsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY 4.0, CC BY-SA 4.0, GPL 3]
    sha256: a9a252b73d85970f1fba52938b40adf1b07f831657c5384012334dfe31e9c1ca
  more/PL/1.1-train-picked.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY 4.0, CC BY-SA 4.0, GPL 3]
    stands_for: parseme-1.1/PL/train.cupt
    sha256: 59fcb3a303edbbad3e61e8d5df3dc6dd1e03bd26657333173c7b9bde9d0fe78a
  more/PT/1.0-parsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY-NC-SA 4.0]
    sha256: 0301ce6f0cc7f038f4528be0faa7b926c9292e9536b28a4445a12463d428c94d
  more/PT/1.0-unparsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY-NC-SA 4.0]
    sha256: 31e8235859dbb25422b443ccd5e85680306d900c265421055edccfc1ca2fa8ef
  more/PT/1.1-dev.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA 4.0]
    stands_for: parseme-1.1/PT/dev.cupt
    sha256: 8847420b042a67500b84f16a715c905334cc79ebbc780bc9981f5a0607a856e9
  more/PT/1.1-train-picked.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA 4.0]
    stands_for: parseme-1.1/PT/train.cupt
    sha256: 311b14555f72627799a7f1629ff212c3f385a008e359e67acbbaf6ba3e35acc7
  more/SL/1.0-unparsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY-NC-SA 4.0]
    sha256: 3a352229a296b45d02fbe983272b76d2c532f4e8683d7f1a29c85bfffee0858a
  more/SL/1.1-train-picked.cupt.xz:
    credit: Derived from PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA 4.0]
    stands_for: parseme-1.1/SL/train.cupt
    sha256: cc579e34ba9b1fe0ba422617ec1fc3dac58777d1c4d5019cd9d50ebb3eaf2d08
  more/TR/1.0-unparsed.cupt.xz:
    credit: Derived from PARSEME 1.0 (Savary et al. 2017)
    licence: [CC BY-NC-SA 4.0]
    sha256: 32a17d4585850b8f82159cd5e95b840a37bc07481a99670d2cd73aea12b8c8f4
  more/TR/ud-boun.cupt.xz:
    credit: Derived from UD Turkish-BOUN
    licence: [CC BY-SA 4.0]
    sha256: 1059126afba157d6d23a88a2f841e7c6d1a7a58b24fe75b0fe7b48be7a66ad39
  more/TR/ud-imst.cupt.xz:
    credit: Derived from UD Turkish-IMST
    licence: [CC BY-NC-SA 4.0]
    sha256: c7873acb7c3cdf45f7527155b3ef563487bc542f26d3fb3065f68d7781ba7c85
  more/TR/ud-pud.cupt.xz:
    credit: Derived from UD Turkish-PUD
    licence: [CC BY-SA 3.0]
    sha256: abf706e715899d470d883a02dbffb604c7282b54b1d1b994f02529aa45f6e859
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
  sources:
    - FacebookAI/xlm-roberta-base (Conneau et al. 2020)
    - the dictionaries of simplemma (Barbaresi), for the forms of light verbs
    - the model-labelled lists of lvcgraph
  licence: [MIT, ODbL, CC BY-SA 4.0]
  # The encoder is first trained without these, to learn how far to trust it on a new language.
  strangers: [bg, es, pl]
  # Of the pack `ud`.
  weaknesses: Knows no pair of any language. It guesses from the tree and from word pieces, and fails on German and Hebrew.

# The shipped packs are built from `train`. Each file of `full` that is there joins it, in place of
# those that stand for it. `test` is only ever scored.
packs:
  bg:
    train:
      - parseme-1.1/BG/dev.cupt
      - more/BG/1.0-unparsed.cupt.xz
    full: [parseme-1.1/BG/train.cupt, parseme-1.1/BG/dev.cupt]
    test: parseme-1.1/BG/test.cupt
    weaknesses: "Only the dev split is parsed; the rest teaches words, and no shapes."
  de:
    train:
      - parseme-1.1/DE/dev.cupt
      - more/DE/1.1-train-picked.cupt.xz
      - more/DE/1.0-parsed.cupt.xz
      - more/DE/1.0-unparsed.cupt.xz
    full: [parseme-1.1/DE/train.cupt, parseme-1.1/DE/dev.cupt]
    test: parseme-1.1/DE/test.cupt
    weaknesses: "Annotators mark few of the pairs that the lists hold. Weak on prepositional LVCs."
  el:
    train:
      - more/EL/1.1-dev.cupt.xz
      - more/EL/1.1-train-picked.cupt.xz
      - more/EL/1.0-unparsed.cupt.xz
    full: [parseme-1.1/EL/train.cupt, parseme-1.1/EL/dev.cupt]
    test: parseme-1.1/EL/test.cupt
    min_count: 3
    weaknesses: "Most of its parsed LVCs are from picked sentences."
  en:
    train:
      - parseme-1.1/EN/train.cupt
      - more/EN/streusle.cupt.xz
      - more/EN/propbank-ewt.cupt.xz
    test: parseme-1.1/EN/test.cupt
    weaknesses: "Few training LVCs, and the corpora leave many likely ones unmarked, so scores run low."
  es:
    train:
      - parseme-1.1/ES/dev.cupt
      - more/ES/1.1-train.cupt.xz
      - more/ES/1.0-parsed.cupt.xz
    full: [parseme-1.1/ES/train.cupt, parseme-1.1/ES/dev.cupt]
    test: parseme-1.1/ES/test.cupt
    weaknesses: "The corpora leave many likely LVCs unmarked, so scores run low."
  eu:
    train:
      - parseme-1.1/EU/dev.cupt
      - more/EU/1.1-train-picked.cupt.xz
    full: [parseme-1.1/EU/train.cupt, parseme-1.1/EU/dev.cupt]
    test: parseme-1.1/EU/test.cupt
    min_count: 3
    weaknesses: "Much of its data is in the BDT scheme, and from picked sentences."
  fa:
    train:
      - parseme-1.1/FA/train.cupt
      - parseme-1.1/FA/dev.cupt
      - more/FA/ud-perdt.cupt.xz
      - more/FA/ud-seraji.cupt.xz
    test: parseme-1.1/FA/test.cupt
    weaknesses: "Leans on the label compound:lvc, and on the parser that gives it."
  fr:
    train:
      - parseme-1.1/FR/dev.cupt
      - parseme-1.1/FR/sequoia.cupt
      - more/FR/1.1-train-picked.cupt.xz
      - more/FR/1.0-unparsed.cupt.xz
      - more/FR/ud-parisstories.cupt.xz
      - more/FR/ud-rhapsodie.cupt.xz
    full: [parseme-1.1/FR/train.cupt, parseme-1.1/FR/dev.cupt]
    test: parseme-1.1/FR/test.cupt
    weaknesses: "Much of its data is news, medical and legal text."
  he:
    train:
      - more/HE/1.1-dev.cupt.xz
      - more/HE/1.1-train-picked.cupt.xz
      - more/HE/1.0-unparsed.cupt.xz
    full: [parseme-1.1/HE/train.cupt, parseme-1.1/HE/dev.cupt]
    test: parseme-1.1/HE/test.cupt
    weaknesses: "Its lemmas are automatic, and often wrong."
  hi:
    train:
      - parseme-1.1/HI/train.cupt
      - more/HI/ud-pud.cupt.xz
    test: parseme-1.1/HI/test.cupt
    weaknesses: "News text only."
  hr:
    train: [parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt]
    test: parseme-1.1/HR/test.cupt
    weaknesses: "Weak on LVCs that are in neither its corpus nor its lists."
  hu:
    train:
      - parseme-1.1/HU/dev.cupt
      - more/HU/1.1-train-picked.cupt.xz
      - more/HU/1.0-unparsed.cupt.xz
      - more/HU/ud-szeged.cupt.xz
    full: [parseme-1.1/HU/train.cupt, parseme-1.1/HU/dev.cupt]
    test: parseme-1.1/HU/test.cupt
    min_count: 3
    weaknesses: "Trained on legal text in the Szeged scheme."
  it:
    train:
      - parseme-1.1/IT/dev.cupt
      - more/IT/1.1-train-picked.cupt.xz
      - more/IT/1.0-parsed.cupt.xz
      - more/IT/1.0-unparsed.cupt.xz
    full: [parseme-1.1/IT/train.cupt, parseme-1.1/IT/dev.cupt]
    test: parseme-1.1/IT/test.cupt
    min_count: 3
    weaknesses: "Trained on automatic parses in the ISST-TANL scheme."
  lt:
    full: [parseme-1.1/LT/train.cupt]
    test: parseme-1.1/LT/test.cupt
  nl:
    from_lexicon: true
  pl:
    train:
      - parseme-1.1/PL/dev.cupt
      - more/PL/1.1-train-picked.cupt.xz
      - more/PL/1.0-unparsed.cupt.xz
    full: [parseme-1.1/PL/train.cupt, parseme-1.1/PL/dev.cupt]
    test: parseme-1.1/PL/test.cupt
    min_count: 3
    weaknesses: "Most of its LVCs are from picked sentences."
  pt:
    train:
      - more/PT/1.1-dev.cupt.xz
      - more/PT/1.1-train-picked.cupt.xz
      - more/PT/1.0-parsed.cupt.xz
      - more/PT/1.0-unparsed.cupt.xz
    full: [parseme-1.1/PT/train.cupt, parseme-1.1/PT/dev.cupt]
    test: parseme-1.1/PT/test.cupt
    min_count: 3
    weaknesses: "Brazilian news, much of it sport."
  ro:
    full: [parseme-1.1/RO/train.cupt, parseme-1.1/RO/dev.cupt]
    test: parseme-1.1/RO/test.cupt
  sl:
    train:
      - parseme-1.1/SL/dev.cupt
      - more/SL/1.1-train-picked.cupt.xz
      - more/SL/1.0-unparsed.cupt.xz
    full: [parseme-1.1/SL/train.cupt, parseme-1.1/SL/dev.cupt]
    test: parseme-1.1/SL/test.cupt
    weaknesses: "Only 200 training LVCs, from parses in the JOS scheme with many unattached words."
  tr:
    train:
      - parseme-1.1/TR/dev.cupt
      - more/TR/1.0-unparsed.cupt.xz
      - more/TR/ud-boun.cupt.xz
      - more/TR/ud-imst.cupt.xz
      - more/TR/ud-pud.cupt.xz
    full: [parseme-1.1/TR/train.cupt, parseme-1.1/TR/dev.cupt]
    test: parseme-1.1/TR/test.cupt
    weaknesses: "Trained on the ITU scheme, whose derived words are split otherwise than in UD."
