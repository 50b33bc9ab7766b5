format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
language: de
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 232}
threshold: 0.21
data:
- {file: parseme-1.1/DE/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 110ece1e8e635a361a72ea7b595c636c4571c6337f17eb5c942f7efafdf897dd}
counts_from: [parseme-1.1/DE/dev.cupt]
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 22092, lvcs: 34, lvcs_among_candidates: 30,
  candidates: 8467}
cross_validation_with_these_rules: {precision: 0.4643, recall: 0.3824, f1: 0.4194}
weaknesses: Only 34 training LVCs, and annotators mark few of the pairs that the lists hold. Weak on prepositional
  LVCs.
files: {trees.json: 7d7ef7c39cc0c3ce488d8b21c48e629fbd80acca86571401ae2bfc5489a5f1fb, counts.npz: 0d31e4c09787e5714b4e6113a73dd7df1bca62fef0788cb2d3ee76b68bb7d4b3,
  lexical.npz: 01b0eff3832c0471060ec9d58bda07cd68597ed5eafc1c5bdac6da7f5b855be0, fingerprint.npz: cc225c7f10860c140794bd4df79019040f177948c616ba92b377b33324085ebd,
  lemmas.json: d8f858699ee03ecb8578fe45dfbb2b507e77c9113e882cc94c880bcbd692994c}
