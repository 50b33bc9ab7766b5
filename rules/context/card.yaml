format: 1
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
held_out_f1:
  de: {filter: 0.471, with_context: 0.471}
  en: {filter: 0.333, with_context: 0.392}
  eu: {filter: 0.779, with_context: 0.787}
  fa: {filter: 0.87, with_context: 0.883}
  fr: {filter: 0.781, with_context: 0.771}
  hi: {filter: 0.903, with_context: 0.914}
  hr: {filter: 0.705, with_context: 0.685}
  hu: {filter: 0.703, with_context: 0.737}
  it: {filter: 0.524, with_context: 0.585}
  sl: {filter: 0.267, with_context: 0.25}
  tr: {filter: 0.632, with_context: 0.632}
left_out_languages_f1:
  bg: {filter: 0.332, with_context: 0.467}
  es: {filter: 0.293, with_context: 0.446}
  pl: {filter: 0.325, with_context: 0.508}
base_model: FacebookAI/xlm-roberta-base
features: {windows: 1, network: 1}
languages: [bg, de, en, es, eu, fa, fr, hi, hr, hu, it, pl, sl, tr]
blends:
  own: {filter: 0.764, encoder: 0.402, shift: 0.299, threshold_rise: 0.006}
  other: {filter: 0.702, encoder: 0.72, shift: 0.867, threshold_rise: 0.078}
files: {weights.npz: 31305f0706ed6130990a50df0665c6cd9e945d26b7cfe58eec0b896f576ea1a6}
