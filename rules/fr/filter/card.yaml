format: 1
language: fr
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 4.0, LGPL-LR]
data:
- {file: parseme-1.1/FR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 32ad0800ed111fa45d70c20ba43102227bc5c01a061b94c721b49c06773af432}
- {file: parseme-1.1/FR/sequoia.cupt, credit: 'Sequoia treebank (Candito and Seddah 2012), with PARSEME
    annotations', sha256: c0826b1342c43502895369dce64fc4b30e3f16b2010ecf781fba444f5b84c27f}
training: {lvcgraph: 0.1.0, seed: 0, words: 104980, lvcs: 556, lvcs_among_candidates: 543, candidates: 25242}
cross_validation_with_these_rules: {precision: 0.7904, recall: 0.7122, f1: 0.7493}
classifier: lightgbm
features: {shape: 1, statistics: 1}
threshold: 0.425
files: {model.txt: 774eaa2aab4a0024694c00af4630247d7dcdeeb37d7fb9f7f01bd49d4b06ca5a, counts.npz: f32c41a211c3c90ccfbbe92c0e35f5b48d0080c50dcd01be3cac36336d3d5149,
  fingerprint.npz: 425a545f045d54fd3f03448a714dbef42e76c82cfb47c423e4be0d24819ae2c7, lemmas.json: 05f4a014901497f80a737b666aed73a5ff88717a71e705f26827cda04f832426}
