format: 2
licence: [CC BY 4.0, CC BY-NC-SA 3.0 US, CC BY-NC-SA 4.0, CC BY-SA 3.0, CC BY-SA 4.0, GPL 3, LGPL-LR,
  MIT, MULTEXT-East (non-commercial)]
shared_knowledge: [parseme-1.1/BG/dev.cupt, parseme-1.1/DE/dev.cupt, parseme-1.1/EN/train.cupt, parseme-1.1/ES/dev.cupt,
  parseme-1.1/EU/dev.cupt, parseme-1.1/FA/train.cupt, parseme-1.1/FA/dev.cupt, parseme-1.1/FR/dev.cupt,
  parseme-1.1/FR/sequoia.cupt, parseme-1.1/HI/train.cupt, parseme-1.1/HR/train.cupt, parseme-1.1/HR/dev.cupt,
  parseme-1.1/HU/dev.cupt, parseme-1.1/IT/dev.cupt, parseme-1.1/PL/dev.cupt, parseme-1.1/SL/dev.cupt,
  parseme-1.1/TR/dev.cupt, FacebookAI/xlm-roberta-base (Conneau et al. 2020), the model-labelled lists
    of lvcgraph]
base_model: FacebookAI/xlm-roberta-base
languages: [bg, de, en, es, eu, fa, fr, hi, hr, hu, it, pl, sl, tr]
own_blend: {filter: 0.705, encoder: 0.365, shift: 0.269, threshold_rise: 0.012, lowest: 0.012, highest: 0.97}
other_blend: {filter: 0.664, encoder: 0.671, shift: 0.839, threshold_rise: 0.071, lowest: 0.012, highest: 0.97}
held_out_f1:
  de: {filter: 0.375, with_context: 0.5}
  en: {filter: 0.27, with_context: 0.353}
  eu: {filter: 0.737, with_context: 0.725}
  fa: {filter: 0.866, with_context: 0.879}
  fr: {filter: 0.824, with_context: 0.811}
  hi: {filter: 0.846, with_context: 0.859}
  hr: {filter: 0.646, with_context: 0.603}
  hu: {filter: 0.8, with_context: 0.867}
  it: {filter: 0.605, with_context: 0.667}
  sl: {filter: 0.333, with_context: 0.333}
  tr: {filter: 0.661, with_context: 0.625}
left_out_languages_f1:
  bg: {filter: 0.326, with_context: 0.45}
  es: {filter: 0.36, with_context: 0.486}
  pl: {filter: 0.333, with_context: 0.509}
files: {weights.npz: 963912a06e30a136393c08cbaa82ddd05443edb1e27e4139b0288033d1966bac}
