"""From a network's logits to scores."""

import numpy as np

from mitopipe.core.arrays import Floats


def sigmoid(logits: Floats) -> Floats:
    return np.exp(-np.logaddexp(0, -logits))
