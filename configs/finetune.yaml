# The recipe of `mitopipe train --from MODEL`. The networks, the licence and the settings are that
# model's. docs/training.md describes each key.

detector:  # Trained only if some region is completely labelled.
  steps: 100
  batch_size: 32
  learning_rate: 0.0003
  weight_decay: 0
  freeze_norm: true
  positive_share: 0.4
  positives: {field: 0.8, patch: 0.2}
  negatives: {field: 0.8, background: 0.2}

classifier:
  steps: 150
  batch_size: 48
  learning_rate: 0.0002
  weight_decay: 0
  freeze_norm: true
  mining_threshold: 0.05
  mining_rounds: 1
  prior_correction: 0
  positive_share: 0.4
  positives: {field: 0.8, patch: 0.2}
  negatives: {field: 0.7, patch: 0.1, background: 0.2}
