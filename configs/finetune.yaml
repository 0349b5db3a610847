# The recipe of `mitopipe train --from MODEL`. The networks, the licence and the settings are that
# model's. docs/training.md describes each key.

detector:  # Trained only if some region is completely labelled.
  steps: 500
  draws_per_mark: 15  # Longer training on a few cases made the model worse on others.
  batch_size: 32
  learning_rate: 0.0001
  weight_decay: 0
  freeze_norm: true
  positive_share: 0.4
  positives: {field: 0.8, patch: 0.2}
  negatives: {field: 0.8, background: 0.2}

classifier:
  steps: 1000
  draws_per_mark: 15
  batch_size: 48
  learning_rate: 0.00003
  weight_decay: 0
  freeze_norm: true
  mining_threshold: 0.2
  hardness: 1
  mining_rounds: 1
  prior_correction: 0
  positive_share: 0.3
  positives: {field: 0.8, patch: 0.2}
  negatives: {field: 0.7, patch: 0.1, background: 0.2}
