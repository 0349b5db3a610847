from itertools import product

import pytest
import torch

from mitopipe import Slide
from mitopipe.core.errors import ModelError
from tests import planted
from tests.engines import pipeline_on, recording
from tests.planted import assert_same_points, plant

CELLS_UM = list(product(range(10, 200, 20), range(10, 130, 20)))
SLIDE = Slide.from_array(plant((200, 130), CELLS_UM), 0.25)
FULL = torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB.")


def fitting(function, most_px, error, refused):
    def run(batch):
        if batch[..., 0].size > most_px:
            refused.append(len(batch))
            raise error
        return function(batch)

    return run


@pytest.mark.parametrize(
    "error",
    [
        FULL,
        RuntimeError("CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`"),
        RuntimeError("cuDNN error: CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED"),
        RuntimeError("GET was unable to find an engine to execute this computation"),
    ],
)
def test_batches_shrink_until_they_fit_and_stay_small(error):
    tiles, crops = [], []
    detector = fitting(planted.detector, 3 * 128**2, error, tiles)
    classifier = fitting(planted.classifier, 5 * 48**2, error, crops)
    pipeline = pipeline_on("tensors", detector, classifier, tile_px=128)
    for _ in range(2):
        assert_same_points(pipeline.run(SLIDE).mitoses.xy_um, CELLS_UM)
    for refused in (tiles, crops):
        assert len(refused) > 1 and refused == sorted(set(refused), reverse=True)


def test_no_room_for_one_tile_is_an_error_with_a_remedy():
    pipeline = pipeline_on("tensors", fitting(planted.detector, 0, FULL, []), tile_px=128)
    with pytest.raises(ModelError, match=r"128×128 px.*tile_px.*--device cpu"):
        pipeline.run(SLIDE)


def test_other_errors_are_not_tried_again():
    refused = []
    detector = fitting(planted.detector, 0, RuntimeError("illegal memory access"), refused)
    with pytest.raises(RuntimeError, match="illegal"):
        pipeline_on("tensors", detector, tile_px=128).run(SLIDE)
    assert len(refused) == 1


def test_a_region_that_finds_no_room_waits_on_the_host(monkeypatch):
    def no_room(stream):
        raise FULL

    monkeypatch.setattr(torch.cuda, "stream", no_room)
    assert_same_points(pipeline_on("tensors").run(SLIDE).mitoses.xy_um, CELLS_UM)


def test_crops_reach_an_array_runner_in_batches_of_the_set_size():
    shapes = []
    pipeline = pipeline_on(
        "arrays", classifier=recording(planted.classifier, shapes), batch_size=48
    )
    assert_same_points(pipeline.run(SLIDE).mitoses.xy_um, CELLS_UM)
    assert [shape[0] for shape in shapes] == [48, 12]
