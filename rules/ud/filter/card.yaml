format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: ud
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: false, trees: 220}
threshold: 0.12
data:
- {file: parseme-1.1/BG/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 78593bbc4dbebf6dc2386520ab772a79c7859cae3c6185e1c59e000a2404e2a5}
- {file: parseme-1.1/DE/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 110ece1e8e635a361a72ea7b595c636c4571c6337f17eb5c942f7efafdf897dd}
- {file: parseme-1.1/EN/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250}
- {file: parseme-1.1/ES/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4c98851f319eb89a345c2ea4fc38f7bd19f3a486731086adf3dbd0a3a210d2f3}
- {file: parseme-1.1/EU/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4eabe33a2d3c42ccb5036dd79b0eea8f0d6744a88972907b1077cac1523e6093}
- {file: parseme-1.1/FA/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 1529814c7455f69c59995147a2ef1d007039041bca7f3e00daa7f325449bfec9}
- {file: parseme-1.1/FA/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 1fe17b58ec6fb14eeae6cb35db0e20f07c3b80a43eff9ca49d62e6853daf06c2}
- {file: parseme-1.1/FR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 32ad0800ed111fa45d70c20ba43102227bc5c01a061b94c721b49c06773af432}
- {file: parseme-1.1/FR/sequoia.cupt, credit: 'Sequoia treebank (Candito and Seddah 2012), with PARSEME
    annotations', sha256: c0826b1342c43502895369dce64fc4b30e3f16b2010ecf781fba444f5b84c27f}
- {file: parseme-1.1/HI/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 60320965072a2f3727313abd5ec8341193894113059aa1171f811c00bee34f6f}
- {file: parseme-1.1/HR/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 255a0924d28ba87402170b01bd7d8f98c07ed343f12d2a143b033042c866caf3}
- {file: parseme-1.1/HR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 077c9b1593c6d04f3176736af8e9139cd6262589114671022f40d8dffd31b552}
- {file: parseme-1.1/HU/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: d786c7a2de6a6f81e939b20da8818c50b5371c9a64b239e9ac2793f6afa58427}
- {file: parseme-1.1/IT/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 0c94d27e66c24fba884405c83c8121ddd70b024084901e6517c6f122e5554f57}
- {file: parseme-1.1/PL/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: c27861dfb7ae31fa11dbfe19cbecb2c68d313ab3be8e2bdc0b35633aa5581631}
- {file: parseme-1.1/SL/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 2a9c10975f44e4cba0e045cdb1ca7338fb4a4b3687e3277c34223f778e5b8bc5}
- {file: parseme-1.1/TR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4d61316e3a002362307bc57d66b1ee8c8d60f998941610e5a7fc62f4f1fe9005}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 553289, lvcs: 5642, lvcs_among_candidates: 4543,
  candidates: 110049}
left_out_languages_f1: {bg: 0.359, de: 0.084, en: 0.222, es: 0.458, eu: 0.374, fa: 0.669, fr: 0.404, hi: 0.458,
  hr: 0.319, hu: 0.138, it: 0.356, pl: 0.378, sl: 0.226, tr: 0.394}
weaknesses: Knows no pair of any language. It guesses from the tree and from word pieces, and fails on
  German.
files: {trees.json: 02629b6817c4d22c823db7c8b3bde371285f05457f44c9c630a99db3ebf2bf1e, counts.npz: 996321fc0ff8ebd0de40ecad1c1717eb2e983655b25cd61ce3ea4b202fe9ecf2,
  lexical.npz: 077dcb4f79e4f3bc8dcd237fa4e8f9c73cab5b1c169e9e8620fc89c76ceb21c6, fingerprint.npz: dda704a33d2c8744d2f8cd85dde79cfeb2d591f5f24c179e4b8cd2bbca2ada13,
  lemmas.json: 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a}
