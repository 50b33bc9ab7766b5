format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, ODbL]
shared_knowledge: [parseme-1.1/DE/dev.cupt, more/DE/1.1-train-picked.cupt.xz, more/DE/1.0-parsed.cupt.xz,
  more/DE/1.0-unparsed.cupt.xz, parseme-1.1/EN/train.cupt, more/EN/streusle.cupt.xz, more/EN/propbank-ewt.cupt.xz,
  parseme-1.1/ES/dev.cupt, more/ES/1.1-train.cupt.xz, more/ES/1.0-parsed.cupt.xz, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, more/FR/1.1-train-picked.cupt.xz, more/FR/1.0-unparsed.cupt.xz, more/FR/ud-parisstories.cupt.xz,
  more/FR/ud-rhapsodie.cupt.xz, parseme-1.1/IT/dev.cupt, more/IT/1.1-train-picked.cupt.xz, more/IT/1.0-parsed.cupt.xz,
  more/IT/1.0-unparsed.cupt.xz, FacebookAI/xlm-roberta-base (Conneau et al. 2020), 'the dictionaries of
    simplemma (Barbaresi), for the forms of light verbs', the model-labelled lists of lvcgraph]
language: es
category: LVC.full
scheme: auto
classifier: lightgbm
settings: {word_lists: true, trees: 220}
threshold: 0.32
data:
- {file: parseme-1.1/ES/dev.cupt, credit: PARSEME 1.1 (Ramisch et al. 2018), sha256: 4c98851f319eb89a345c2ea4fc38f7bd19f3a486731086adf3dbd0a3a210d2f3}
- {file: more/ES/1.1-train.cupt.xz, credit: Derived from PARSEME 1.1 (Ramisch et al. 2018), sha256: 58a516184537cb1f907fdb61fc16f0ced2a1f429dcd190a1f5d1c5cba070ed48}
- {file: more/ES/1.0-parsed.cupt.xz, credit: Derived from PARSEME 1.0 (Savary et al. 2017), sha256: b2a2dc2da0d86c58ccd72bc34f4a429a72b8744f0b7a73a2ea5fae87eaafec58}
counts_from: [parseme-1.1/ES/dev.cupt, more/ES/1.1-train.cupt.xz, more/ES/1.0-parsed.cupt.xz]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: false, words: 178952, lvcs: 300, lvcs_among_candidates: 292,
  candidates: 23510}
cross_validation_with_these_rules: {precision: 0.6691, recall: 0.62, f1: 0.6436}
weaknesses: The corpora leave many likely LVCs unmarked, so scores run low.
guidelines:
  threshold: 0.39
  judgements: 1984
  cross_validation: {precision: 0.7903, recall: 0.7717, f1: 0.7809}
files: {trees.json: 7a8b64690029ee076d4cbbba28b755f9c5eddda21f78ce1d2a95bbf8904a04af, counts.npz: 945050b86503f908266d9e0e003e250967ef5fd70120b1675acdde87e0b74a5f,
  lexical.npz: 94e924550b0f2ad00df4e1afe68e0ab26a5fc7e233a89c91f5391a9032609adf, senses.json: 7ed3332e67434662d49cb7a93a6eb9311f13e8e70a96ca920fa7c87b6b14a5fc,
  guidelines.json: edfb1e6818513aaa91377fca6e3a2803c90ec0272e040f473111598570f4e271, fingerprint.npz: 20828be13bf5c3592056c8eb7eb5f9c53f331065cf021730043e96cf0122c58d,
  lemmas.json: f3d46a1e7c2556e32efe32f6f53ec63db8f114afa0fc6cf21ad182877523aa79, verbs.json: bc9be48a2c39209c4733b5b20ab9fbb49a7b5ed1ca70d065232105ddf201c5bc}
