# The corpora that lvcgraph knows, and the packs that are built from them.
#
#   lvcgraph packs rebuild --data FOLDER --into .
#
# A corpus is named by its path inside FOLDER. `licence` lists every licence of its text, its
# parses and its annotations: a pack inherits them all. The README of each PARSEME language
# names its annotators.

corpora:
  parseme-1.1/EN/train.cupt:
    credit: PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY 4.0, CC BY-SA 3.0, CC BY-SA 4.0]
    scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/EN/train.cupt
    sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250
  parseme-1.1/EN/test.cupt:
    credit: PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY 4.0, CC BY-SA 3.0, CC BY-SA 4.0]
    scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/EN/test.cupt
    sha256: 56ce4709b1b8cebadf20dcf7f2abdeedc36928737cb28c626b45eaf46782eaf2
  parseme-1.1/FA/train.cupt:
    credit: PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA 4.0, MULTEXT-East (non-commercial)]
    scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/FA/train.cupt
    sha256: 1529814c7455f69c59995147a2ef1d007039041bca7f3e00daa7f325449bfec9
  parseme-1.1/FA/dev.cupt:
    credit: PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA 4.0, MULTEXT-East (non-commercial)]
    scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/FA/dev.cupt
    sha256: 1fe17b58ec6fb14eeae6cb35db0e20f07c3b80a43eff9ca49d62e6853daf06c2
  parseme-1.1/FA/test.cupt:
    credit: PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA 4.0, MULTEXT-East (non-commercial)]
    scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/FA/test.cupt
    sha256: c2f3ffb20d8290dcaf6856f29f5f14e6831d4aaec14f379d91a10710b167ba94
  parseme-1.1/FR/dev.cupt:
    credit: PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY 4.0, CC BY-NC-SA 4.0, LGPL-LR]
    scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/FR/dev.cupt
    sha256: 32ad0800ed111fa45d70c20ba43102227bc5c01a061b94c721b49c06773af432
  # Less the sentences of the French dev and test splits, so it has no download of its own.
  parseme-1.1/FR/sequoia.cupt:
    credit: Sequoia treebank (Candito and Seddah 2012), with PARSEME annotations
    licence: [CC BY 4.0, LGPL-LR]
    scheme: ud2
    sha256: c0826b1342c43502895369dce64fc4b30e3f16b2010ecf781fba444f5b84c27f
  parseme-1.1/FR/test.cupt:
    credit: PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY 4.0, CC BY-NC-SA 4.0, LGPL-LR]
    scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/FR/test.cupt
    sha256: 0a21b32d3b9e919938631bfe51f750618389c4ba1b4bc4c68bd758e49d99ee69
  parseme-1.1/HI/train.cupt:
    credit: PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA 4.0]
    scheme: ud1
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HI/train.cupt
    sha256: 60320965072a2f3727313abd5ec8341193894113059aa1171f811c00bee34f6f
  parseme-1.1/HR/train.cupt:
    credit: PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA 4.0]
    scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HR/train.cupt
    sha256: 255a0924d28ba87402170b01bd7d8f98c07ed343f12d2a143b033042c866caf3
  parseme-1.1/HR/dev.cupt:
    credit: PARSEME 1.1 (Ramisch et al. 2018)
    licence: [CC BY-NC-SA 4.0]
    scheme: ud2
    source: https://gitlab.com/parseme/sharedtask-data/raw/master/1.1/HR/dev.cupt
    sha256: 077c9b1593c6d04f3176736af8e9139cd6262589114671022f40d8dffd31b552

# `test` is only ever scored, by benchmarks/accuracy.py.
packs:
  en:
    train: [parseme-1.1/EN/train.cupt]
    test: parseme-1.1/EN/test.cupt
  fa:
    train: [parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt]
    test: parseme-1.1/FA/test.cupt
  fr:
    train: [parseme-1.1/FR/dev.cupt, parseme-1.1/FR/sequoia.cupt]
    test: parseme-1.1/FR/test.cupt
  hi:
    train: [parseme-1.1/HI/train.cupt]
  hr:
    train: [parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt]
