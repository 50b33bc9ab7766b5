format: 2
licence: [CC BY 4.0, CC BY-NC-SA, CC BY-NC-SA 3.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0,
  CC BY-SA 4.0, GPL 3, LGPL-LR, MIT, MULTEXT-East (non-commercial), ODbL]
shared_knowledge: [parseme-1.1/BG/dev.cupt, more/BG/1.0-unparsed.cupt.xz, parseme-1.1/DE/dev.cupt, more/DE/1.1-train-picked.cupt.xz,
  more/DE/1.0-parsed.cupt.xz, more/DE/1.0-unparsed.cupt.xz, more/EL/1.1-dev.cupt.xz, more/EL/1.1-train-picked.cupt.xz,
  more/EL/1.0-unparsed.cupt.xz, parseme-1.1/EN/train.cupt, more/EN/streusle.cupt.xz, more/EN/propbank-ewt.cupt.xz,
  parseme-1.1/ES/dev.cupt, more/ES/1.1-train.cupt.xz, more/ES/1.0-parsed.cupt.xz, parseme-1.1/EU/dev.cupt,
  more/EU/1.1-train-picked.cupt.xz, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, more/FA/ud-perdt.cupt.xz,
  more/FA/ud-seraji.cupt.xz, parseme-1.1/FR/dev.cupt, parseme-1.1/FR/sequoia.cupt, more/FR/1.1-train-picked.cupt.xz,
  more/FR/1.0-unparsed.cupt.xz, more/FR/ud-parisstories.cupt.xz, more/FR/ud-rhapsodie.cupt.xz, more/HE/1.1-dev.cupt.xz,
  more/HE/1.1-train-picked.cupt.xz, more/HE/1.0-unparsed.cupt.xz, parseme-1.1/HI/train.cupt, more/HI/ud-pud.cupt.xz,
  parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt, parseme-1.1/HU/dev.cupt, more/HU/1.1-train-picked.cupt.xz,
  more/HU/1.0-unparsed.cupt.xz, more/HU/ud-szeged.cupt.xz, parseme-1.1/IT/dev.cupt, more/IT/1.1-train-picked.cupt.xz,
  more/IT/1.0-parsed.cupt.xz, more/IT/1.0-unparsed.cupt.xz, parseme-1.1/PL/dev.cupt, more/PL/1.1-train-picked.cupt.xz,
  more/PL/1.0-unparsed.cupt.xz, more/PT/1.1-dev.cupt.xz, more/PT/1.1-train-picked.cupt.xz, more/PT/1.0-parsed.cupt.xz,
  more/PT/1.0-unparsed.cupt.xz, parseme-1.1/SL/dev.cupt, more/SL/1.1-train-picked.cupt.xz, more/SL/1.0-unparsed.cupt.xz,
  parseme-1.1/TR/dev.cupt, more/TR/1.0-unparsed.cupt.xz, more/TR/ud-boun.cupt.xz, more/TR/ud-imst.cupt.xz,
  more/TR/ud-pud.cupt.xz, FacebookAI/xlm-roberta-base (Conneau et al. 2020), 'the dictionaries of simplemma
    (Barbaresi), for the forms of light verbs', the model-labelled lists of lvcgraph]
language: ud
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: false, trees: 220}
threshold: 0.12
data:
- {file: parseme-1.1/BG/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 78593bbc4dbebf6dc2386520ab772a79c7859cae3c6185e1c59e000a2404e2a5}
- {file: more/BG/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 803ef8d67bf0d9f3203c1aa4bc5fc36e18617c625ca9b0a5a6163c19d3e72123}
- {file: parseme-1.1/DE/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 110ece1e8e635a361a72ea7b595c636c4571c6337f17eb5c942f7efafdf897dd}
- {file: more/DE/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 92b7b0a094dd61cbb6c57048c4899f04bf7d11218356e80ab4a371f43a9a2b60}
- {file: more/DE/1.0-parsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 029c0e1a8904b69b18b3959a1f504d310a4d37a045cf5b0518796f50dda7f0f6}
- {file: more/DE/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 116582759779581b94cdac724765e41930a5aae0cd447b16e0bffc91185c6bb5}
- {file: more/EL/1.1-dev.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: e1eb874b774cded4dae1afbd43f5d061566a16c47e7860e2ab61e6aaaca1224a}
- {file: more/EL/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: e1b6c29bf449f3dc95543fad3981da19e55e28c3a42afcbe3a040ac5c914d6d2}
- {file: more/EL/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: bcb32700abfebb5e3980f28c260398d5e10441775079c40d2825660e1fa66045}
- {file: parseme-1.1/EN/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: b4c4b02d925932e0c35a572054dae4bf4bd4c0e17a394619c61934efd5a6d250}
- {file: more/EN/streusle.cupt.xz, credit: Derived from STREUSLE (Schneider et al.) and UD English-EWT,
  sha256: e5d817601f4d692ce288424e4dd7ea30627ed70910f961c62d45b061d726aeaf}
- {file: more/EN/propbank-ewt.cupt.xz, credit: Derived from PropBank and UD English-EWT, sha256: d0e70bb04816675c4c275c0c5359b32ecff60871c225fc481f4d21390f92bdd1}
- {file: parseme-1.1/ES/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4c98851f319eb89a345c2ea4fc38f7bd19f3a486731086adf3dbd0a3a210d2f3}
- {file: more/ES/1.1-train.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 58a516184537cb1f907fdb61fc16f0ced2a1f429dcd190a1f5d1c5cba070ed48}
- {file: more/ES/1.0-parsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: b2a2dc2da0d86c58ccd72bc34f4a429a72b8744f0b7a73a2ea5fae87eaafec58}
- {file: parseme-1.1/EU/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4eabe33a2d3c42ccb5036dd79b0eea8f0d6744a88972907b1077cac1523e6093}
- {file: more/EU/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 2b26ae6936b3e3766002701b1360af7e29c6f8d980bd1add5e0fa38f203c12ed}
- {file: parseme-1.1/FA/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 1529814c7455f69c59995147a2ef1d007039041bca7f3e00daa7f325449bfec9}
- {file: parseme-1.1/FA/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 1fe17b58ec6fb14eeae6cb35db0e20f07c3b80a43eff9ca49d62e6853daf06c2}
- {file: more/FA/ud-perdt.cupt.xz, credit: Derived from UD Persian-PerDT, sha256: 8c1f61ccf0935eaea6847a1b0287a6ab6110c6d4eaaac8290a53265d0949f261}
- {file: more/FA/ud-seraji.cupt.xz, credit: Derived from UD Persian-Seraji, sha256: acfdac70af4c43684d3edabe006f27f95bc2629baaa2770d2124a1da9da9f944}
- {file: parseme-1.1/FR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 32ad0800ed111fa45d70c20ba43102227bc5c01a061b94c721b49c06773af432}
- {file: parseme-1.1/FR/sequoia.cupt, credit: 'Sequoia treebank (Candito and Seddah 2012), with PARSEME
    annotations', sha256: c0826b1342c43502895369dce64fc4b30e3f16b2010ecf781fba444f5b84c27f}
- {file: more/FR/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 52a8b2708d59cbc75869499b1dcbba0a4198919643faec2b0164874fa6bd63fc}
- {file: more/FR/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 0fcead334e7a61c5f35ede875eef2efb3cabd5249adae0c1b438f0f9668f2dab}
- {file: more/FR/ud-parisstories.cupt.xz, credit: Derived from UD French-ParisStories, sha256: ee4fb990955a0676b3e1e7d96b502821ee858b33ebdcfd6add10f2d8097c92c8}
- {file: more/FR/ud-rhapsodie.cupt.xz, credit: Derived from UD French-Rhapsodie, sha256: 43d17ad228f74cd71b6634a9bfacffe57b74fc6f8bafe6d2e87ab1400fa2cf79}
- {file: more/HE/1.1-dev.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 96b1598d1900805123321010384729665bbf489d308be0315b66036499341990}
- {file: more/HE/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 6fa488612545e3b57121062266eda82d280e0c4ee97cabfa23405f1d50211279}
- {file: more/HE/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: e5cd3739549ed4c41e3ba1c2aec697aa212a125a6aad7f8080031fe84909f6ca}
- {file: parseme-1.1/HI/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 60320965072a2f3727313abd5ec8341193894113059aa1171f811c00bee34f6f}
- {file: more/HI/ud-pud.cupt.xz, credit: Derived from UD Hindi-PUD, sha256: bebddb7cfe3447d65ade0ace2465bce0b841d8e10746f9b66251a99a74f7db0a}
- {file: parseme-1.1/HR/train.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 255a0924d28ba87402170b01bd7d8f98c07ed343f12d2a143b033042c866caf3}
- {file: parseme-1.1/HR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 077c9b1593c6d04f3176736af8e9139cd6262589114671022f40d8dffd31b552}
- {file: parseme-1.1/HU/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: d786c7a2de6a6f81e939b20da8818c50b5371c9a64b239e9ac2793f6afa58427}
- {file: more/HU/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 33831335a7fce492b246114f854cc5246e0da2dcd1d717430a6d6e4939c6312c}
- {file: more/HU/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 9d8066673d6253ca3dd8a021b3e78084b8cf8687198832d46ff28664fb3eab91}
- {file: more/HU/ud-szeged.cupt.xz, credit: Derived from UD Hungarian-Szeged, sha256: ab6c88efeaa06f681bb73a623855e1e70ec48c2749b876f4c5c439624cb517ce}
- {file: parseme-1.1/IT/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 0c94d27e66c24fba884405c83c8121ddd70b024084901e6517c6f122e5554f57}
- {file: more/IT/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 7a617f49f79124e4fb2f08672517874174d5b290895607e44a8d2ca4de4cfb67}
- {file: more/IT/1.0-parsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 3278dbdb6e15cb9d358409d57cb63099778a4b5386289e8bcdb830abd9264e54}
- {file: more/IT/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 801cea2a272821befd7a79b46511131fa985087a948a45a92915dae0799dd8fe}
- {file: parseme-1.1/PL/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: c27861dfb7ae31fa11dbfe19cbecb2c68d313ab3be8e2bdc0b35633aa5581631}
- {file: more/PL/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 59fcb3a303edbbad3e61e8d5df3dc6dd1e03bd26657333173c7b9bde9d0fe78a}
- {file: more/PL/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: a9a252b73d85970f1fba52938b40adf1b07f831657c5384012334dfe31e9c1ca}
- {file: more/PT/1.1-dev.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 8847420b042a67500b84f16a715c905334cc79ebbc780bc9981f5a0607a856e9}
- {file: more/PT/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 311b14555f72627799a7f1629ff212c3f385a008e359e67acbbaf6ba3e35acc7}
- {file: more/PT/1.0-parsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 0301ce6f0cc7f038f4528be0faa7b926c9292e9536b28a4445a12463d428c94d}
- {file: more/PT/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 31e8235859dbb25422b443ccd5e85680306d900c265421055edccfc1ca2fa8ef}
- {file: parseme-1.1/SL/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 2a9c10975f44e4cba0e045cdb1ca7338fb4a4b3687e3277c34223f778e5b8bc5}
- {file: more/SL/1.1-train-picked.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: cc579e34ba9b1fe0ba422617ec1fc3dac58777d1c4d5019cd9d50ebb3eaf2d08}
- {file: more/SL/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 3a352229a296b45d02fbe983272b76d2c532f4e8683d7f1a29c85bfffee0858a}
- {file: parseme-1.1/TR/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4d61316e3a002362307bc57d66b1ee8c8d60f998941610e5a7fc62f4f1fe9005}
- {file: more/TR/1.0-unparsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: 32a17d4585850b8f82159cd5e95b840a37bc07481a99670d2cd73aea12b8c8f4}
- {file: more/TR/ud-boun.cupt.xz, credit: Derived from UD Turkish-BOUN, sha256: 1059126afba157d6d23a88a2f841e7c6d1a7a58b24fe75b0fe7b48be7a66ad39}
- {file: more/TR/ud-imst.cupt.xz, credit: Derived from UD Turkish-IMST, sha256: c7873acb7c3cdf45f7527155b3ef563487bc542f26d3fb3065f68d7781ba7c85}
- {file: more/TR/ud-pud.cupt.xz, credit: Derived from UD Turkish-PUD, sha256: abf706e715899d470d883a02dbffb604c7282b54b1d1b994f02529aa45f6e859}
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 1529012, lvcs: 16962, lvcs_among_candidates: 13736,
  candidates: 301440}
left_out_languages_f1: {bg: 0.364, de: 0.121, el: 0.444, en: 0.27, es: 0.324, eu: 0.402, fa: 0.563, fr: 0.426,
  he: 0.082, hi: 0.471, hr: 0.323, hu: 0.203, it: 0.284, pl: 0.461, pt: 0.531, sl: 0.221, tr: 0.305}
weaknesses: Knows no pair of any language. It guesses from the tree and from word pieces, and fails on
  German and Hebrew.
guidelines:
  threshold: 0.1
  judgements: 21097
  cross_validation: {f1: 0.4716}
files: {trees.json: 76c51cfb8abc6d66fe88bc017349d9655ad781a0ea04fe7945899c2c80258ee9, counts.npz: fab1a4ad917227d6a87680ad3853f8c0d096f400041395a0a005b6e082038332,
  lexical.npz: cd50540ff33192f547a41df58d4f64e17277ad9ad9f77779a206b0d7f7ed3d31, senses.json: 0f84147c60dad8c79109dd8aa72c297282d9be9e28646b7512cbc3573acace9e,
  guidelines.json: cae9bbc0898c65c50292db730c4f4f332af3f447d1c22231635acdf1f98f3ca2, fingerprint.npz: a24975592000cd2e6711753186fc672d00ad44c8dc6a1d048aafa143d1eaf233,
  lemmas.json: 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a, verbs.json: f42b05bc7a345c61e699cf6d0efdf5da709cd17a6af639a537d43ce79bcc4c23}
