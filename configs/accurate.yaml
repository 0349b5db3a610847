# Settings for `mitopipe detect --config accurate`. docs/validation.md has what they gain.
candidate_threshold: 0.15
detector_views: [identity, rot180]
classifier_views: [identity, rot180, flip_x, flip_y, rot90, rot270, transpose, antitranspose]
