"""One field in many files, and files that other programs wrote, through the whole pipeline."""

import json

import cv2
import numpy as np
import pytest
import shapely
from PIL import Image

from mitopipe import Slide, open_slide
from mitopipe.annotations import read_regions
from mitopipe.core.errors import SlideError
from mitopipe.slides import list_slides
from tests.dicom_files import write_series
from tests.planted import assert_same_points, fake_pipeline, plant
from tests.slide_files import write_mha, write_ome, write_svs, write_tiff

CELLS_UM = [(20, 30), (111.3, 47.9), (145, 95)]
PIXELS = plant((150, 100), CELLS_UM)
RGBA = np.dstack([PIXELS, np.full(PIXELS.shape[:2], 255, np.uint8)])


def write_picture(path, **options):
    Image.fromarray(PIXELS).save(path, **options)
    return path


FILES = {
    "strips.tif": lambda path: write_tiff(path, PIXELS, tile=None, rowsperstrip=37),
    "big-endian.tif": lambda path: write_tiff(path, PIXELS, byteorder=">"),
    "webp.tif": lambda path: write_tiff(path, PIXELS, compression="webp"),
    "jpeg2000.tif": lambda path: write_tiff(path, PIXELS, compression="jpeg2000"),
    "subifds.ome.tif": lambda path: write_ome(path, PIXELS),
    "16-bit.tif": lambda path: write_tiff(path, PIXELS.astype(np.uint16) * 257),
    "rgba.tif": lambda path: write_tiff(path, RGBA, extrasamples=["unassalpha"]),
    "a.png": write_picture,
    "a.jpg": write_picture,
    "a.mha": lambda path: write_mha(path, PIXELS),
    "dicom": lambda path: write_series(path, PIXELS)[0],
}


def run(path, mpp=0.25):
    with open_slide(path, mpp) as slide:
        return fake_pipeline().run(slide)


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_detections(tmp_path, name):
    result = run(FILES[name](tmp_path / name))
    assert_same_points(result.mitoses.xy_um, CELLS_UM)
    assert (result.summary.status, result.summary.tissue_mm2) == ("ok", pytest.approx(0.015))


def test_an_icc_profile_is_not_applied_and_the_result_says_so(tmp_path):
    tiff = write_tiff(tmp_path / "a.tif", PIXELS, iccprofile=b"any")
    for path in (tiff, write_picture(tmp_path / "a.png", icc_profile=b"any")):
        result = run(path)
        assert "ICC profile was not applied" in result.slide.notes[-1]
        assert_same_points(result.mitoses.xy_um, CELLS_UM)


def test_a_label_reaches_no_picture(tmp_path):
    pixels = plant((150, 100))
    paths = [
        write_svs(tmp_path / "a.svs", pixels),
        write_svs(tmp_path / "b.svs", pixels, compression=33003),
        write_ome(tmp_path / "a.ome.tif", pixels, label=np.zeros((800, 1200, 3), np.uint8)),
        write_series(tmp_path, pixels)[2],
    ]
    for path in paths:
        result = run(path)
        assert result.overview.pixels.min() > 100 and result.whole_tissue.cells.all()


def test_a_bounds_offset_is_subtracted_for_qupath_and_added_on_the_way_back(tmp_path):
    slide = Slide.from_array(PIXELS, 0.25)
    slide.bounds_offset_px = (400, 100)
    (path := tmp_path / "a.geojson").write_text(shapely.to_geojson(shapely.box(0, 0, 100, 150)))
    regions = read_regions(path, slide.frame, slide.size_px, slide.bounds_offset_px)
    fake_pipeline().run(slide, regions=regions).save(tmp_path)
    (point,) = json.loads((tmp_path / "qupath.geojson").read_text())["features"]
    assert point["geometry"]["coordinates"] == pytest.approx([45.2, 91.6], abs=1)


@pytest.mark.parametrize("colour", [None, 243])
def test_parts_that_touch_at_a_corner_and_bare_glass_give_strict_files(tmp_path, colour):
    pixels = plant((128, 128), [(30, 30)]) if colour is None else np.full((512, 512, 3), colour)
    pixels[:256, 256:] = pixels[256:, :256] = 243
    bow_tie = shapely.Polygon([(0, 0), (128, 128), (128, 0), (0, 128)]) if colour is None else None
    slide = Slide.from_array(pixels.astype(np.uint8), 0.25)
    fake_pipeline().run(slide, regions=bow_tie).save(tmp_path)
    for name in ("qupath.geojson", "result.json"):
        values = json.loads((tmp_path / name).read_text(), parse_constant=pytest.fail)
    assert values["summary"]["tissue_mm2"] == pytest.approx(0 if colour else 0.064**2, rel=0.07)
    assert colour or shapely.from_wkt(values["regions_um"]).is_valid
    assert cv2.imread(tmp_path / "mask.png") is not None


SAMPLES = {
    "CMU-1-Small-Region.jpeg.tiff": "0.00499 µm/px.*--mpp",
    "CMU-1-Small-Region.svs": 0.67,
    "CMU-1-Small-Region.webp.tiff": "0.00499 µm/px.*--mpp",
    "HE_example.tif": 0.37,
    "OS-1-detail.ome.tif": 0.0625,
    "OS-2-ndpi.ome.tif": "not H&E",
    "boxes.tiff": "352.8 µm/px.*--mpp",
    "camelyon_jpeg.dcm": "too coarse",
    "leica_like.scn": 0.21,
    "small.svs": 0,
    "dicom-boxes/boxes_0.dcm": 0,
    "dicom-cmu/a.dcm": 0.67,
}
"""Each slide's tissue in mm², or why it is refused."""


def test_the_sample_folder_lists_each_slide_once(shared):
    folder = shared / "samples" / "slides"
    assert list_slides(folder) == [folder / name for name in SAMPLES]


@pytest.mark.parametrize(
    ("name", "mpp", "expected"),
    [(name, None, expected) for name, expected in SAMPLES.items()]
    + [(f"CMU-1-Small-Region.{codec}.tiff", 0.499, 0.67) for codec in ("jpeg", "webp")],
)
def test_samples(shared, name, mpp, expected):
    path = shared / "samples" / "slides" / name
    if isinstance(expected, str):
        with pytest.raises(SlideError, match=expected):
            run(path, mpp)
        return
    result = run(path, mpp)
    assert result.summary.status == ("ok" if expected else "no_tissue")
    assert result.summary.tissue_mm2 == pytest.approx(expected, rel=0.05)
    assert any("coarser" in note for note in result.slide.notes) == (result.slide.mpp_x > 0.45)
    assert (result.summary.unscanned_mm2 > 0) == (name == "leica_like.scn")
    assert result.slide.bounds_offset_px == ((1200, 1800) if ".scn" in name else (0, 0))


def test_regions_that_are_no_geometry_are_named_as_such():
    slide = Slide.from_array(plant((80, 80), []), 0.25)
    with pytest.raises(TypeError, match="one shapely geometry"):
        fake_pipeline().run(slide, regions="tumour.geojson")
