format: 1
language: hr
category: LVC.full
scheme: auto
licence: [CC BY-NC-SA 4.0]
data:
- {file: parseme-1.1/HR/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 255a0924d28ba87402170b01bd7d8f98c07ed343f12d2a143b033042c866caf3}
- {file: parseme-1.1/HR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 077c9b1593c6d04f3176736af8e9139cd6262589114671022f40d8dffd31b552}
training: {lvcgraph: 0.1.0, seed: 0, words: 73107, lvcs: 446, lvcs_among_candidates: 423, candidates: 23216}
cross_validation_with_these_rules: {precision: 0.7993, recall: 0.4821, f1: 0.6014}
classifier: lightgbm
features: {shape: 1, statistics: 1}
threshold: 0.45
files: {model.txt: 10400f8d06534a7a0cf687887670f45acae299111f23bc97bec8b86651c4b33d, counts.npz: 911577ba298b81953e0208f765454bbdcc0ddc108db14c7d4dd200f0b4b8dcd0,
  fingerprint.npz: 5087a5e3c262d2624939b72469b368af9232533053f31f55915b6c47184bf621, lemmas.json: 680afa9075fb7edbcfebb3fbfde5a7b8408f6b14216222b31802f8732b3edf3a}
