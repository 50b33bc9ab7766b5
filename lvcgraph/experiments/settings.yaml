# The settings of `lvcgraph experiment`. A file given as --config replaces the keys that it has.

seed: 0

first:
  # Empty for every language in the folder.
  languages: []
  systems: [majority, knn, majority-knn, svm, ffn]
  # Pattern selection: `min_count: N` is the paper's atleastNoccurs, and `top: N` its topN.
  selection: {min_count: 2}
  features: [F1, F2, F3, F4, F5, F6, FC, FE]
  # fastText's files, such as vectors/cc.{lang}.300.bin. Empty pools vectors from XLM-R.
  vectors: ""
  # Any of: C, gamma, search_examples (svm); batch, most_epochs (ffn); contexts, context_lvcs,
  # neighbours, pools_by_pattern, leave_one_out, pooled_dimensions.
  classifier: {}
  # `tuning` tries each of these changes on the dev splits, with `tuned_system`.
  tuned_system: svm
  tuning:
    - {selection: {min_count: 2}}
    - {selection: {min_count: 5}}
    - {selection: {min_count: 10}}
    - {selection: {min_count: 50}}
    - {selection: {top: 1}}
    - {selection: {top: 5}}
    - {selection: {top: 10}}
    - {selection: {top: 20}}
    - {selection: {top: 50}}
    - {classifier: {leave_one_out: false}}
    - {features: [F1, F2, F3, F4, F5, F6, FC, FE, Fk1, Fkc]}

second:
  languages: [EN, DE, ES, HU]
  folds: 10
  # With false, the model-labelled lists of LVCs and nouns are left out.
  written_lists: true
  # The sources for the learning curves and the ablation.
  sources: {EN: [DE, ES], DE: [ES], ES: [DE], HU: [EN]}
  shares: [10, 25, 50, 100]
  # Parsed text for the frequency feature. Paths start from the folder of corpora.
  unannotated: {EN: [ud/en_ewt-ud-dev.conllu, ud/en_pud-ud-test.conllu]}
  # The other domain of DAAL: a .cupt file, or Wiki50's .iob file, which spaCy parses.
  daal: {language: EN, target: wiki50/wiki50_distilled.iob}
