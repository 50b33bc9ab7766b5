format: 1
language: de
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
data:
- {file: parseme-1.1/DE/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 110ece1e8e635a361a72ea7b595c636c4571c6337f17eb5c942f7efafdf897dd}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 22092, lvcs: 34, lvcs_among_candidates: 30,
  candidates: 8467}
cross_validation_with_these_rules: {precision: 0.4643, recall: 0.3824, f1: 0.4194}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
weaknesses: Only 34 training LVCs, and annotators mark few of the pairs that the lists hold. Weak on prepositional
  LVCs.
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 232}
threshold: 0.21
files: {model.txt: 47489d87a6deb5dd2daa3daffc3976cfd6604578379026f95c3201f4d22fd1bb, gates.json: 58399e7e488d531c503c0da9a1f5c74fdbe24f1ee0846c0d3a784a6a36959ebb,
  counts.npz: b16d6568b5110e3654cbd75acfc5e3d30caece75df6ff7c7d6838c8ba1bc3f41, knowledge.npz: a9f0ea526049a75a75c532b9887318f43895d09afe2e0d24335c3c974701a5e1,
  calibration.json: 56a5db8536c24464b691a6d3b5e24bd833904973bb556a2c157188c94c66849e, fingerprint.npz: cc225c7f10860c140794bd4df79019040f177948c616ba92b377b33324085ebd,
  lemmas.json: d8f858699ee03ecb8578fe45dfbb2b507e77c9113e882cc94c880bcbd692994c}
