"""Log odds that are added to a logit in training, so that the network need not learn them.

This is logit adjustment (Menon et al., 2021).
"""

from collections.abc import Sequence

import numpy as np

from mitopipe.annotations.csv_text import column_name
from mitopipe.core.arrays import Floats
from mitopipe.training.images import Example, Places


def kind_offsets(
    examples: Sequence[Example], pools: Sequence[Places], chances: Sequence[Floats]
) -> Floats:
    """For each example, how far its kind of image favours positives, as log odds.

    Most positives are patches and most negatives fields, from other labs. With these odds given,
    the network has nothing to gain from recognising the lab.
    """
    kinds = np.unique([example.kind for example in examples], return_inverse=True)[1]
    positive, negative = (
        np.bincount(kinds[pool.example], chance, kinds.max() + 1)
        for pool, chance in zip(pools, chances, strict=True)
    )
    both = (positive > 0) & (negative > 0)
    return np.log(np.divide(positive, negative, out=np.ones(len(both)), where=both))[kinds]


def subtype_offsets(examples: Sequence[Example], column: str) -> Floats:
    """For each mitosis, the log odds of atypical in its group; 0 if its subtype is unknown.

    So 0.5 is the balanced cut in every group, and a tumour's look says nothing of the subtype.
    The images without the column are one group.
    """
    subtypes = np.concatenate([example.labels.atypical for example in examples])
    known, counts = np.isfinite(subtypes), [len(e.labels.atypical) for e in examples]
    values = [e.labels.columns.get(column_name(column), "").casefold() for e in examples]
    group = np.repeat(np.unique(values, return_inverse=True)[1], counts)
    normal, atypical = (np.bincount(group, subtypes == kind) + 1 for kind in (0, 1))
    return np.log(atypical / normal)[group] * known
