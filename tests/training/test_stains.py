import numpy as np
import pytest

from mitopipe.training.stains import macenko_stains

HAEMATOXYLIN, EOSIN = np.array([0.65, 0.70, 0.29]), np.array([0.07, 0.99, 0.11])


def stained(haematoxylin, eosin):
    amounts = np.random.default_rng(0).uniform(size=(128, 128, 2)) * (haematoxylin, eosin)
    return (255 * np.exp(-amounts @ [HAEMATOXYLIN, EOSIN])).round().astype(np.uint8)


def test_both_stains_are_recovered():
    assert macenko_stains(stained(1.5, 1.5))[:2] == pytest.approx(
        np.array([HAEMATOXYLIN, EOSIN]), abs=0.05
    )


@pytest.mark.parametrize("eosin", [0, 1.5])
def test_glass_and_eosin_alone_give_no_estimate(eosin):
    assert macenko_stains(stained(0, eosin)) is None
