format: 2
licence: [that of gold.cupt]
language: dictionary
category: LVC.full
scheme: auto
classifier: dictionary
settings: {}
threshold: 0.5
data:
- {file: gold.cupt, credit: not recorded, sha256: 4cbf8244b7cf83645c30c5d98fac3512c87e90f609b9fb2c5c7a20ba32d9a2e6}
counts_from: [gold.cupt]
training: {lvcgraph: 0.2.0, seed: 0, from_scratch: true, words: 840, lvcs: 33, lvcs_among_candidates: 33,
  candidates: 120}
files: {lexicon.json: 0e0dbf538a3627d669d749e30b0777cc9d58c84b3686249419dd3f65e5014547, tree.json: 6a8abe98dca7bb2de224a74fd5aae350622d23353c50f9a835e5354ea7d06ac8,
  fingerprint.npz: ced97f38aeba2e0a31497bb3a6a987e19a5999dce6fc21730bb94633ae740a90, lemmas.json: d33d9e2669ebc0730eb991c1bed06d6fa0071a1fb88edfbb1b96fa355217c989}
