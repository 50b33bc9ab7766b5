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
base_model: FacebookAI/xlm-roberta-base
languages: [bg, de, el, en, es, eu, fa, fr, he, hi, hr, hu, it, pl, pt, sl, tr]
own_blend: {filter: 0.717, encoder: 0.406, shift: -0.096, threshold_rise: 0.0, lowest: 0.012, highest: 0.97}
other_blend: {filter: 0.664, encoder: 0.671, shift: 0.839, threshold_rise: 0.071, lowest: 0.012, highest: 0.97}
guidelines_blend: {filter: 0.712, encoder: 0.499, shift: -0.02, threshold_rise: 0.004, lowest: 0.012,
  highest: 0.97}
held_out_f1:
  de: {filter: 0.533, with_context: 0.56}
  el: {filter: 0.667, with_context: 0.696}
  en: {filter: 0.75, with_context: 0.526}
  es: {filter: 0.727, with_context: 0.676}
  eu: {filter: 0.853, with_context: 0.856}
  fr: {filter: 0.794, with_context: 0.816}
  he: {filter: 0.413, with_context: 0.367}
  hu: {filter: 0.94, with_context: 0.949}
  it: {filter: 0.544, with_context: 0.577}
  pl: {filter: 0.785, with_context: 0.807}
  pt: {filter: 0.854, with_context: 0.865}
  de guidelines: {filter: 0.774, with_context: 0.75}
  el guidelines: {filter: 0.787, with_context: 0.765}
  en guidelines: {filter: 0.815, with_context: 0.832}
  es guidelines: {filter: 0.768, with_context: 0.776}
  eu guidelines: {filter: 0.857, with_context: 0.832}
  fa guidelines: {filter: 0.774, with_context: 0.744}
  fr guidelines: {filter: 0.847, with_context: 0.868}
  he guidelines: {filter: 0.663, with_context: 0.665}
  hi guidelines: {filter: 0.821, with_context: 0.862}
  hu guidelines: {filter: 0.838, with_context: 0.886}
  it guidelines: {filter: 0.798, with_context: 0.827}
  pl guidelines: {filter: 0.837, with_context: 0.842}
  pt guidelines: {filter: 0.815, with_context: 0.853}
  sl guidelines: {filter: 0.78, with_context: 0.78}
  tr guidelines: {filter: 0.841, with_context: 0.849}
files: {weights.npz: bd32f270a2fb44bc762cd8b3b4f68ac68f8228b8ee11d09c8d11a4bba648903d}
