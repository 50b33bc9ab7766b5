format: 1
language: en
category: LVC.full
scheme: auto
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial), that of gold.cupt]
data:
- {file: gold.cupt, credit: not recorded, sha256: e0fa6d4e207a56afc391c043e93d8e2eeab00b97889356073f94d363caba3a36}
training: {lvcgraph: 0.1.0, seed: 0, from_scratch: false, words: 2800, lvcs: 101, lvcs_among_candidates: 101,
  candidates: 400}
cross_validation_with_these_rules: {precision: 1.0, recall: 1.0, f1: 1.0}
started_from: {pack: en, had_seen_these_sentences: false}
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
classifier: lightgbm
features: {shape: 1, knowledge: 1, statistics: 1}
settings: {word_lists: true, trees: 254}
threshold: 0.5
files: {model.txt: 280f94d620bbd04cd38dd33c97569375ebb99b1aace1103b236a4fadb00d4128, gates.json: 06b7ced768f3112e2698f4f82bba411133ba6e8c48fe335e16e9ea10bbbee1ee,
  counts.npz: 629e61eff98a6c1edabcf45de73c45b7d17c52ff6a5cfef75e9619dc8e282d78, knowledge.npz: 7b1397bd5b029d3333a20a05ae6b2d0794527b35476b5b5dc48874d1974433c3,
  calibration.json: aab75e053ab27ef511249a2a25b3690465c0bdd62e89dbecdbc500471e3aba70, fingerprint.npz: eb0cd1dbb45f5cbb702dceb8acd4db0adb1fb4660a2248032c6e542f860a1793,
  lemmas.json: 96c3d5356907a9fd682c75ebac2f03475f8ab8f10b610be6a18bdac658b8f3d1}
