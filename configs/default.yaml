# The recipe of models/default. docs/training.md describes each key.
name: default
licence: Non-commercial research and teaching only; see models/LICENSE in mitopipe.
seed: 0

detector:
  network: {architecture: yolo-lean, mpp: 0.5}
  steps: 40000
  batch_size: 32
  learning_rate: 0.004
  augmentation: {blur: 0.4}
  positive_share: 0.4
  positives: {patch: 0.88, field: 0.12}
  negatives: {field: 0.55, background: 0.3, unlabelled: 0.15}

classifier:
  network:
    architecture: efficientnet_b0.ra_in1k
    activation: hard_swish
    feature_stage: 3
    mpp: 0.3
    input_px: 64
  steps: 7500
  batch_size: 48
  learning_rate: 0.002
  augmentation: {stain: 0.3, blur: 0.5, jpeg: 0.4, jpeg_quality: 35}
  edge_share: 0.2
  speck_share: 0.15
  atypical_weight: 1.0
  subtype_balance: tissue
  mining_threshold: 0.01
  mining_rounds: 1  # A second round lowered the F1 on fields.
  prior_correction: 0.2
  positive_share: 0.4
  positives: {patch: 0.88, field: 0.12}
  negatives: {field: 0.42, patch: 0.28, background: 0.2, unlabelled: 0.1}

settings:
  candidate_threshold: 0.3
  detector_weight: 0.15
  classifier_views: [identity, rot180, rot90, rot270]

min_patch_recall: 0.907  # So that the int8 graphs still find 0.9.

credit:
  atypia14: Roux et al., MITOS-ATYPIA-14, ICPR 2014. Contest data; no open licence found.
  midogpp: >-
    Aubreville et al., Sci Data 10:484, 2023; subtypes by Bertram et al., BVM 2025, and Banerjee et
    al., arXiv:2506.21444. CC0; its breast cases were first released as CC BY-NC-ND.
  tupac16: Veta et al., 2019; relabelled by Bertram et al., 2020 and 2025. Terms not confirmed.
  monuseg: Kumar et al., IEEE TMI 2017. CC BY-NC-SA 4.0 (not confirmed).
  brca-m2c: Abousamra et al., ICCV 2021. BSD-3.
  crchisto: Sirinukunwattana et al., IEEE TMI 2016. Research only.
  consep: Graham et al., Med Image Anal 2019. Apache-2.0 (not confirmed).
  monusac: Verma et al., IEEE TMI 2021. CC BY-NC-SA 4.0 (not confirmed).
  kather16: Kather et al., 2016. CC BY 4.0 (not confirmed).
  nct-crc: Kather et al., 2018. CC BY 4.0 (not confirmed).

limits:
  - Precision was tuned on breast fields from one lab, each with at least one mitosis. On a whole
    slide, where mitoses are rarer, it will be lower.
  - For other tumours (human melanoma and neuroendocrine; canine mast cell, lung, lymphoma and soft
    tissue) the data are patches centred on a mitosis, so only recall is known.
  - The images without mitoses were chosen from the sets' own cell labels or model-selected. No
    pathologist confirmed that they hold none.
  - All marked mitoses were scanned at 40×.
  - It finds fewer than half the mitoses of neuroendocrine tumours on `val`.
  - Both shipped networks were trained on from earlier ones, which the recipe does not repeat; see
    docs/validation.md in mitopipe.
