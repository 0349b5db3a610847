import numpy as np
import pytest

from mitopipe.core.errors import SlideError
from mitopipe.slides import fingerprint, list_slides, one_per_slide, open_slide, slide_files
from tests.dicom_files import COLOURS, write_series
from tests.slide_files import read_all, texture

PIXELS = texture(400, 300)
both_readers = pytest.mark.parametrize("colour", COLOURS)


@both_readers
def test_any_file_of_a_series_opens_the_whole_slide(tmp_path, colour):
    write_series(tmp_path, PIXELS[::-1], "other", colour)
    for path in write_series(tmp_path, PIXELS, colour=colour):
        with open_slide(path) as slide:
            assert COLOURS[colour] in slide.format
            assert [level.size_px for level in slide.levels] == [(400, 300), (100, 75)]
            assert (slide.frame.spacing_um, slide.notes) == ((0.25, 0.25), ())
            part = slide.read((30, 20, 70, 75), 0.25).pixels
        assert np.abs(part.astype(int) - PIXELS[80:, 120:280]).mean() < 2


def test_a_series_is_listed_once_with_or_without_suffixes(tmp_path):
    first = write_series(tmp_path, PIXELS)
    second = write_series(tmp_path, PIXELS[:200], "b")
    before = fingerprint(second[0])
    second = [path.rename(tmp_path / f"1.2.{number}") for number, path in enumerate(second)]
    assert list_slides(tmp_path) == [second[0], first[2]]
    assert one_per_slide([*first, *second]) == [first[0], second[0]]
    assert slide_files(first[1]) == sorted(first)
    assert fingerprint(second[1]) == before != fingerprint(first[0])
    with open_slide(second[2]) as slide:
        assert slide.size_px == (400, 200)


@both_readers
def test_a_missing_frame_is_unscanned(tmp_path, colour):
    with open_slide(write_series(tmp_path, PIXELS, colour=colour, missing=5)[0]) as slide:
        region = read_all(slide)
    assert (~region.scanned).sum() == (~region.scanned[128:256, 128:256]).sum() == 128**2
    assert (region.pixels[~region.scanned] == 255).all()


@both_readers
@pytest.mark.parametrize("share", [0.5, 0.99])
def test_a_half_copied_level_fails_the_series_until_it_is_whole(tmp_path, colour, share):
    base, _, label = write_series(tmp_path, PIXELS, colour=colour)
    content = base.read_bytes()
    base.write_bytes(content[: int(len(content) * share)])
    with pytest.raises(SlideError, match=r"a2\.dcm is truncated"):
        open_slide(label)
    base.write_bytes(content)
    with open_slide(label) as slide:
        assert slide.size_px == (400, 300)


def test_missing_files_of_a_series_are_named(tmp_path):
    split = {"ConcatenationUID": "1.2", "InConcatenationNumber": 1, "InConcatenationTotalNumber": 2}
    base, level, label = write_series(tmp_path, PIXELS, **split)
    with pytest.raises(SlideError, match="lacks part 2 of 2"):
        open_slide(label)
    base.unlink()
    with pytest.raises(SlideError, match="full-resolution file is missing"):
        open_slide(label)
    level.unlink()
    with pytest.raises(SlideError, match="no whole-slide level"):
        open_slide(label)


def test_one_of_several_focal_planes_is_read_and_the_slide_says_so(tmp_path):
    stack = np.vstack([PIXELS[:256], PIXELS[:256]])
    tags = {"TotalPixelMatrixRows": 256, "TotalPixelMatrixFocalPlanes": 2}
    base, level, _ = write_series(tmp_path, stack, **tags)
    level.unlink()
    with open_slide(base) as slide:
        assert "Of its 2 focal planes" in slide.notes[0]
        assert np.abs(read_all(slide).pixels.astype(int) - PIXELS[:256]).mean() < 2
