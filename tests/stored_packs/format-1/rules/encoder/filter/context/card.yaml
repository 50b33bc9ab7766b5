format: 1
licence: [that of gold.cupt]
held_out_f1:
  encoder: {filter: 1.0, with_context: 1.0}
base_model: FacebookAI/xlm-roberta-base
features: {windows: 1, network: 1}
languages: [encoder]
blends:
  own: {filter: 0.629, encoder: 0.529, shift: -0.0, threshold_rise: 0.0}
  other: {filter: 0.629, encoder: 0.529, shift: -0.0, threshold_rise: 0.0}
files: {weights.npz: 90179274b98d12d08125e2237e7e0b7e6cdaf676706d5307200d718d32a9554f}
