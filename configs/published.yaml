# The recipe of Bourgade et al., arXiv:2509.02593, for MIDOG++, MITOS_WSI_CMC and MITOS_WSI_CCMCT.
# It needs a large GPU. docs/training.md describes each key, and where this differs from the paper.
name: published
licence: That of the data it was trained on.
seed: 0

detector:
  network: {architecture: yolo12m, mpp: 0.25, classes: 2}
  tile_px: 640
  box_um: 12.5
  steps: 50000
  batch_size: 64
  learning_rate: 0.01
  weight_decay: 0.0005
  sgd: {momentum: 0.937, warm_up_momentum: 0.8, warm_up_bias_rate: 0.1}
  loss_gains: {box: 7.5, cls: 0.5, dfl: 1.5}
  balance: species
  positive_share: 0.7  # 184,000 tiles with a cell, and 80,000 random background tiles
  positives: {field: 1}
  negatives: {field: 1}
  mosaic: 0.1
  augmentation:
    rotation_degrees: 10
    stain_bank: 0.25
    stain_targets: 50
    scale: 0
    stain: 0
    blur: 0
    jpeg: 0

# The paper has no second stage, so `use_classifier` is off. Every model holds one, to compare with.
classifier:
  network: {architecture: resnet18.a1_in1k, feature_stage: 3, mpp: 0.3, input_px: 64}
  steps: 14000
  batch_size: 64
  learning_rate: 0.001
  mining_threshold: 0.01
  balance: species
  positives: {field: 1}
  negatives: {field: 1}

settings:
  use_classifier: false
  tile_px: 640
  overlap_px: 160  # a stride of 480
  detector_views: [identity, flip_x, flip_y]
