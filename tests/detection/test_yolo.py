from typing import get_args

import numpy as np
import pytest

from mitopipe.core.errors import ModelError
from mitopipe.core.frame import Frame
from mitopipe.core.region import Region
from mitopipe.core.views import View
from mitopipe.detection import propose
from mitopipe.runtimes.windows import Windows
from tests.engines import ENGINES, runners_on

ORIGIN_UM = (70_000.0, 300.0)


def head(strides_px):
    """Every grid marks the one bright pixel, with a box of two strides."""

    def run(batch):
        y, x = np.argwhere(batch[0, ..., 0])[0] + 0.5
        grids = []
        for stride in strides_px:
            grid = np.full((5, batch.shape[1] // stride, batch.shape[2] // stride), -9, np.float32)
            offset = np.array([x, y]) / stride % 1 - 0.5
            grid[:, int(y // stride), int(x // stride)] = (*(1 - offset), *(1 + offset), 0)
            grids.append(grid.reshape(1, 5, -1))
        return np.concatenate(grids, axis=2)

    return run


def boxes(engine, detector, views, strides_px):
    pixels = np.zeros((64, 160, 3), np.uint8)
    pixels[41, 139] = 255
    engine = runners_on(engine, detector).engine
    source = engine.hold(Region(pixels, Frame((0.5, 0.5), ORIGIN_UM)), [0.5])
    tiles = Windows(np.array([0]), np.array([ORIGIN_UM]), 0.5, (160, 64))
    return propose(engine, [source], tiles, views, strides_px, 0.5)[0]


@pytest.mark.parametrize("engine", ENGINES)
def test_each_member_and_view_votes_from_all_its_grids(engine):
    votes = boxes(engine, head((8, 8, 16, 32)), get_args(View), ((8,), (8, 16, 32)))
    assert [vote.size_um[:, 0].tolist() for vote in votes] == [[8], [8, 16, 32]] * 8
    for vote in votes:
        assert np.abs(vote.xy_um - ORIGIN_UM - (69.75, 20.75)).max() < 1e-5
        assert vote.score == pytest.approx(0.5)


def test_a_network_with_other_grids_than_declared_is_refused():
    with pytest.raises(ModelError, match="not the one in the manifest"):
        boxes("arrays", head((8, 16)), ["identity"], ((8,),))
