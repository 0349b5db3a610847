from dataclasses import replace

import numpy as np
import pytest

from mitopipe.training.priors import subtype_offsets


def test_each_group_is_given_its_own_odds_of_atypical(corpus, load):
    subtypes = [[1] * 3 + [0] * 5, [1] * 2 + [0] * 6, [0] * 7 + [np.nan]]
    examples = [
        replace(e, labels=replace(e.labels, atypical=np.array(own, float), columns={"tissue": t}))
        for e, own, t in zip(
            load(corpus).train, subtypes, ["Breast", "breast", "skin"], strict=True
        )
    ]
    odds = np.exp(subtype_offsets(examples, "tissue"))
    assert odds == pytest.approx([6 / 12] * 16 + [1 / 8] * 7 + [1])
    assert np.exp(subtype_offsets(examples, "")) == pytest.approx([6 / 19] * 23 + [1])
    assert (subtype_offsets(examples, "absent") == subtype_offsets(examples, "")).all()
