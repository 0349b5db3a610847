import csv
import tracemalloc
from itertools import product

import cv2
import numpy as np
import pytest
import tifffile

from mitopipe.slides import Slide, open_slide
from mitopipe.tiling import overview
from mitopipe.tiling.tissue import find_tissue, survey
from tests.slide_files import drop_tile, texture, tiff_options, write_pyramid, write_tiff

GLASSES = [(255, 255, 255), (242, 242, 242), (190, 190, 190), (238, 230, 240), (240, 238, 228)]
TINTED = [(240, 236, 224), (240, 230, 205), (225, 235, 243), (243, 228, 240), (244, 222, 238)]
NUCLEUS = (70, 40, 120)


def glass(colour=(243, 243, 243), noise=2, side_px=800):
    noisy = np.random.default_rng(0).normal(colour, noise, (side_px, side_px, 3))
    return noisy.clip(0, 255).round().astype(np.uint8)


def mask_of(pixels, mpp=1):
    return find_tissue(Slide.from_array(pixels, mpp))


@pytest.mark.parametrize("size_px", [(1, 1), (128, 128), (3, 900), (1663, 1485)])
@pytest.mark.parametrize("mpp", [(0.2273, 0.2273), (0.25, 0.4)])
def test_an_image_full_of_tissue_has_its_true_area(size_px, mpp):
    mask = mask_of(texture(*size_px), mpp)
    assert mask.cells.all()
    assert mask.area_mm2 == pytest.approx(np.prod(size_px) * np.prod(mpp) / 1e6, rel=1e-12)


@pytest.mark.parametrize("colour", [*GLASSES, (0, 0, 0), (12, 4, 16)])
@pytest.mark.parametrize(("noise", "side_px"), [(0, 32), (6, 32), (0, 400), (10, 400)])
def test_bare_glass_and_black_have_no_tissue(colour, noise, side_px):
    assert mask_of(glass(colour, noise, side_px)).area_mm2 == 0


@pytest.mark.parametrize("colour", GLASSES + TINTED)
@pytest.mark.parametrize("canvas", [0, 16, 255])
@pytest.mark.parametrize("canvas_px", [203, 603])
def test_glass_on_a_canvas_has_no_tissue(colour, canvas, canvas_px):
    pixels = glass(colour)
    pixels[:canvas_px] = canvas
    assert mask_of(pixels).area_mm2 == 0


@pytest.mark.parametrize("colour", GLASSES + TINTED)
@pytest.mark.parametrize("strength", [1, 0.15])
def test_a_section_keeps_its_area_however_pale(colour, strength):
    pixels = glass(colour)
    disc = cv2.circle(np.zeros((800, 800), np.uint8), (400, 400), 300, 1, -1) > 0
    pixels[disc] = pixels[disc] * (1 - strength * (1 - texture(800, 800)[disc] / 255))
    mask = mask_of(pixels)
    assert 0.99 <= mask.area_mm2 / (disc.sum() / 1e6) <= 1.04


@pytest.mark.parametrize("colour", [(238, 230, 236), (244, 242, 234), *TINTED[::3]])
@pytest.mark.parametrize("fill", [255, 245, 230, 200])
@pytest.mark.parametrize("noise", [0, 2])
def test_a_flat_filling_around_the_scanned_area_is_not_its_glass(colour, fill, noise):
    pixels = glass(colour, noise)
    pixels[240:560, 240:560] = texture(320, 320) * np.divide(colour, 255)
    pixels = np.pad(pixels, ((403, 397), (403, 397), (0, 0)), constant_values=fill)
    mask = mask_of(pixels)
    assert (mask.area_mm2, mask.flaws) == (pytest.approx(0.32**2, rel=0.06), None)


def smooth_tissue(colour, nuclei_apart_px):
    pixels = glass(colour)
    for centre in product(range(50, 800, nuclei_apart_px), repeat=2):
        cv2.circle(pixels, centre, 4, NUCLEUS, -1)
    return pixels


@pytest.mark.parametrize(
    ("colour", "nuclei_apart_px"),
    [((240, 220, 232), 100), ((222, 224, 240), 100), ((236, 200, 220), 700)],
)
def test_smooth_tissue_without_glass_is_not_taken_for_tinted_glass(colour, nuclei_apart_px):
    assert mask_of(smooth_tissue(colour, nuclei_apart_px)).cells.all()


@pytest.mark.parametrize("noise", [0, 2])
@pytest.mark.parametrize("radius_px", [300, 450])
def test_a_smooth_pink_section_on_clear_glass_is_tissue(noise, radius_px):
    disc = cv2.circle(np.zeros((800, 800), np.uint8), (400, 400), radius_px, 1, -1) > 0
    pixels = np.where(disc[..., None], glass((243, 225, 238)), glass(noise=noise))
    assert mask_of(pixels).area_mm2 == pytest.approx(disc.sum() / 1e6, rel=0.04)


POOLS = [(238, 218, 235), (205, 210, 232), (225, 205, 198)]


@pytest.mark.parametrize("colour", POOLS)
def test_smooth_pools_within_tissue_are_not_its_glass(colour):
    pixels = texture(1000, 1000)
    for centre in product((260, 740), repeat=2):
        cv2.circle(pixels, centre, 210, colour, -1)
    assert mask_of(pixels).cells.all()


@pytest.mark.parametrize("colour", POOLS)
@pytest.mark.parametrize("clear", [243, 255])
def test_brighter_and_clearer_glass_wins_whatever_the_hue(colour, clear):
    pixels = cv2.circle(glass(colour, 1), (0, 0), 300, (clear,) * 3, -1)
    pixels[400:600, 400:600] = texture(200, 200)
    assert mask_of(pixels).area_mm2 == pytest.approx(0.64 - np.pi * 0.3**2 / 4, rel=0.02)


@pytest.mark.parametrize("ink", [(130, 130, 135), (150, 170, 185)])
def test_pale_ink_is_not_taken_for_the_glass(ink):
    pixels = glass(noise=0)
    pixels[:240], pixels[400:] = ink, cv2.convertScaleAbs(texture(800, 400), alpha=0.3, beta=165)
    assert mask_of(pixels).cells[50:].all()


def test_a_pale_field_without_glass_is_kept_whole():
    pale = cv2.convertScaleAbs(texture(600, 600), alpha=0.16, beta=205)
    assert mask_of(pale).cells.all()


def test_fat_is_kept_but_a_wide_gap_is_not():
    pixels = glass()
    for at in range(100, 701, 100):
        pixels[at : at + 2, 100:702] = pixels[100:702, at : at + 2] = (225, 160, 200)
    pixels[302:500, 302:500] = 243
    mask = mask_of(pixels)
    assert mask.area_mm2 == pytest.approx(0.6**2 - 0.2**2, rel=0.05)
    assert mask.contains(np.array([[150, 150], [400, 400], [50, 50]])).tolist() == [1, 0, 0]


def test_tiny_fragments_and_nuclei_at_the_edge_are_kept():
    pixels = glass(side_px=1200)
    pixels[:, :301] = texture(301, 1200)
    centres_px = [(x + step, 60 + 67 * step) for x in (300, 700) for step in range(16)]
    for centre in centres_px:
        cv2.circle(pixels, centre, 6, NUCLEUS, -1)
    pixels[500:570, 1100:1170] = texture(70, 70)
    mask = mask_of(pixels, 0.5)
    assert mask.contains(np.array([*centres_px, (1135, 535)]) * 0.5).all()
    assert mask.area_mm2 < 1.15 * 0.15 * 0.6


@pytest.mark.parametrize("dust", [NUCLEUS, (120, 95, 60)])
def test_dusty_glass_has_no_tissue_and_is_not_taken_for_another_stain(dust):
    pixels = glass(side_px=1200)
    for step in range(1, 6):
        cv2.circle(pixels, (200 * step, 1100 - 170 * step), 4 + step, dust, -1)
    assert survey(Slide.from_array(pixels, 1), 1, ())[0].area_mm2 == 0


def test_real_glass_has_no_tissue(shared):
    paths = sorted((shared / "corpus" / "cmc").iterdir())
    assert mask_of(cv2.imread(paths[0], cv2.IMREAD_COLOR_RGB)[:3000], 0.25).area_mm2 == 0


def test_an_unscanned_hole_is_left_out(tmp_path):
    path = drop_tile(write_tiff(tmp_path / "a.tif", texture(512, 512), 0.5), 5)
    with open_slide(path) as slide:
        assert find_tissue(slide).area_mm2 == pytest.approx(0.256**2 * 15 / 16)


def test_blocks_threads_and_levels_change_nothing(tmp_path, monkeypatch):
    pixels = glass(side_px=1003)
    pixels[300:, 211:777] = texture(566, 703)
    whole = mask_of(pixels, 0.5).cells
    monkeypatch.setattr(overview, "_BLOCK_PX", 100)
    assert np.array_equal(find_tissue(Slide.from_array(pixels, 0.5), threads=3).cells, whole)
    with open_slide(write_pyramid(tmp_path / "a.tif", pixels, 0.5, (4,), padded=True)) as slide:
        assert (find_tissue(slide).cells != whole).mean() < 0.02


def test_a_large_image_without_levels_needs_little_memory(tmp_path):
    side_px, tile = 10_240, cv2.imencode(".jpg", texture(512, 512))[1].tobytes()
    options = tiff_options(0.25, tile=(512, 512), compression="jpeg", dtype=np.uint8)
    tifffile.imwrite(tmp_path / "a.tif", iter([tile] * 400), shape=(side_px, side_px, 3), **options)
    tracemalloc.start()
    with open_slide(tmp_path / "a.tif") as slide:
        mask = find_tissue(slide)
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert mask.cells.all()
    assert peak_bytes < side_px**2 * 3 / 3


@pytest.mark.parametrize(
    ("name", "area_mm2"),
    [
        ("samples/slides/CMU-1-Small-Region.svs", 0.67),
        ("samples/slides/CMU-1-Small-Region.webp.tiff", 0.67),
        ("samples/slides/OS-1-detail.ome.tif", 0.0625),
        ("samples/slides/HE_example.tif", 0.37),
        ("samples/slides/leica_like.scn", 0.21),
        ("samples/slides/small.svs", 0),
    ],
)
def test_real_slides(shared, name, area_mm2):
    with open_slide(shared / name, 0.499) as slide:
        assert find_tissue(slide).area_mm2 == pytest.approx(area_mm2, rel=0.05)


def test_marked_mitoses_lie_on_tissue(shared):
    corpus = shared / "corpus"
    with (corpus / "images.csv").open() as images, (corpus / "points.csv").open() as points:
        mpp = {r["image"]: float(r["mpp"]) for r in csv.DictReader(images) if r["split"] != "test"}
        marks = [r for r in csv.DictReader(points) if r["label"] == "mitosis" and r["image"] in mpp]
    assert marks
    for mark in marks[::15]:
        with open_slide(corpus / mark["image"], mpp[mark["image"]]) as slide:
            xy_um = slide.frame.to_um([[float(mark["x_px"]), float(mark["y_px"])]])
            assert find_tissue(slide).contains(xy_um).all(), mark
