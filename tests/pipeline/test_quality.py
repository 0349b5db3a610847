"""Pen, focus and stain, on a drawn tumour of 460 × 460 µm."""

import csv
from dataclasses import replace
from itertools import product

import cv2
import numpy as np
import pytest
import shapely

from benchmarks.quality import CONTROL, measure_corpus
from mitopipe import Result, Slide, open_slide
from mitopipe.core.errors import SlideError, StainError
from mitopipe.core.frame import Frame
from mitopipe.core.region import Region
from mitopipe.results.mask_picture import COLOURS
from mitopipe.slides.synthetic import draw_tumour
from mitopipe.tiling.canvas import whitened
from tests.planted import STRIDE_PX, assert_same_points, fake_pipeline, plant
from tests.slide_files import read_all

MPP, SIDE_MM = 0.6, 0.4608
TUMOUR = cv2.resize(draw_tumour((2, 2), 5, seed=0)[0], (768, 768), interpolation=cv2.INTER_AREA)
PENS = {
    "green": (60, 150, 110),
    "blue": (45, 90, 200),
    "navy": (25, 35, 110),
    "black": (35, 35, 38),
}
WARM_PENS = {"yellow": (245, 235, 110), "orange": (250, 160, 60), "brown": (140, 95, 50)}
HAEMATOXYLIN, DAB = np.array([0.65, 0.70, 0.29]), np.array([0.27, 0.57, 0.78])


def no_cells(batch):
    return np.full((len(batch), 5, batch[0, ..., 0].size // STRIDE_PX**2), -20, np.float32)


def run(pixels, mpp=MPP, tile_px=1024, **options):
    pipeline = fake_pipeline(tile_px=tile_px)
    pipeline = replace(pipeline, runners=replace(pipeline.runners, detector=no_cells))
    return pipeline.run(Slide.from_array(np.asarray(pixels).astype(np.uint8), mpp), **options)


def on_glass(pixels):
    return np.pad(pixels, ((0, 432), (0, 432), (0, 0)), constant_values=243)


def jpeg(pixels, quality):
    return cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1], 1)


def blurred(pixels, sigma_px):
    return cv2.GaussianBlur(pixels, (0, 0), sigma_px)


def stained(*layers):
    return 245 * np.exp(-sum(amount[..., None] * colour for amount, colour in layers))


NUCLEI = np.log(245 / TUMOUR[..., 0].clip(1)) / 0.65


@pytest.mark.parametrize("pen", PENS)
def test_pen_over_tissue_and_glass_is_left_out_and_measured(pen):
    pixels = on_glass(TUMOUR)
    pixels[:, 200:500] = pixels[:, 200:500] * np.divide(PENS[pen], 255)
    summary = run(pixels).summary
    assert summary.status == "ok"
    assert summary.pen_mm2 == pytest.approx(1.1 * 0.18 * 0.72, rel=0.12)
    assert summary.tissue_mm2 == pytest.approx(SIDE_MM * (SIDE_MM - 0.2), rel=0.07)
    assert run(pixels, overrule=["pen"]).summary.pen_mm2 == 0


@pytest.mark.parametrize("pen", PENS)
def test_pen_on_bare_glass_is_no_tissue(pen):
    pixels = cv2.circle(np.full((900, 900, 3), 243, np.uint8), (450, 450), 300, PENS[pen], 150)
    summary = run(blurred(pixels, 6)).summary
    assert (summary.status, summary.mitoses, summary.pen_mm2 > 0.09) == ("no_tissue", None, True)


def inked(pixels, colour, where, grain=0.0):
    thickness = np.zeros(pixels.shape[:2])
    thickness[where] = 1
    noise = blurred(np.random.default_rng(0).normal(size=thickness.shape), 8)
    thickness = blurred(thickness, 12) * (1 + grain * noise / noise.std()).clip(0)
    return (pixels * np.divide(colour, 255) ** thickness[..., None]).astype(np.uint8)


@pytest.mark.parametrize(
    ("pen", "grain"),
    [*product(PENS | WARM_PENS, [0]), *product([*PENS, "yellow", "orange"], [0.2])],
)
def test_much_pen_on_the_glass_beside_a_small_section_is_ok(pen, grain):
    pixels = np.pad(TUMOUR[:384, :384], ((0, 816), (0, 816), (0, 0)), constant_values=243)
    summary = run(jpeg(inked(pixels, (PENS | WARM_PENS)[pen], np.s_[500:], grain), 80)).summary
    assert (summary.status, summary.pen_mm2) == ("ok", pytest.approx(0.44 * 0.72, rel=0.06))
    assert summary.tissue_mm2 == pytest.approx(SIDE_MM**2 / 4, rel=0.05)


def test_the_grain_of_dense_marker_on_glass_is_no_tissue():
    pixels = np.pad(TUMOUR[:384, :384], ((0, 816), (0, 816), (0, 0)), constant_values=243)
    stray_light = 15
    pixels = inked(pixels.clip(stray_light) - stray_light, (2, 28, 147), np.s_[500:], 0.2)
    assert run(jpeg(pixels + stray_light, 80)).summary.status == "ok"


@pytest.mark.parametrize("pen", ["green", "blue"])
@pytest.mark.parametrize("clean_px", [0, 150])
def test_tissue_that_is_mostly_under_pen_fails(pen, clean_px):
    pixels = inked(on_glass(TUMOUR), PENS[pen], np.s_[clean_px:])
    with pytest.raises(SlideError, match=r"under pen.*overrule the `pen` check"):
        run(pixels)
    if clean_px:
        assert run(pixels, regions=shapely.box(0, 0, 400, 50)).summary.status == "ok"


def test_a_remnant_of_sharp_tissue_is_counted_only_when_it_is_asked_for():
    pixels = TUMOUR.copy()
    pixels[:, 150:] = blurred(TUMOUR, 8)[:, 150:]
    with pytest.raises(SlideError, match=r"out of focus.*give regions"):
        run(pixels)
    assert run(pixels, regions=shapely.box(0, 0, 90, 460)).summary.status == "ok"


@pytest.mark.parametrize("colour", [(200, 150, 50), (220, 90, 70)], ids=["bile", "blood"])
def test_a_pool_within_tissue_is_not_pen(colour):
    summary = run(on_glass(cv2.circle(TUMOUR.copy(), (384, 384), 150, colour, -1))).summary
    assert summary.pen_mm2 == 0


@pytest.mark.parametrize("pigment", [(0.45, 0.62, 0.85), (0.2, 0.5, 1)], ids=["melanin", "iron"])
def test_pigment_at_the_edge_of_a_section_is_not_pen(pigment):
    pixels = TUMOUR.copy()
    pixels[600:] = (TUMOUR * np.exp(-1.2 * blurred(NUCLEI, 3)[..., None] * pigment))[600:]
    summary = run(on_glass(pixels)).summary
    assert (summary.pen_mm2, summary.tissue_mm2) == (0, pytest.approx(SIDE_MM**2, rel=0.02))


def test_no_cell_under_pen_is_counted():
    pixels = plant((400, 200), [(50, 50), (200, 100)])
    pixels[:, 600:1000] = pixels[:, 600:1000] * (0.56, 1, 0.55)
    result = fake_pipeline().run(Slide.from_array(pixels, 0.25))
    assert_same_points(result.candidates.xy_um, [(50, 50)])


@pytest.mark.parametrize("colour", [(120, 120, 120), (150, 142, 132), (40, 45, 50)])
def test_a_coverslip_edge_is_left_out_and_measured(colour):
    summary = run(cv2.line(on_glass(TUMOUR), (1000, 0), (1050, 1200), colour, 30)).summary
    assert 0.018 * 0.72 < summary.pen_mm2 < 0.05 * 0.72
    assert summary.tissue_mm2 == pytest.approx(SIDE_MM**2, rel=0.02)


@pytest.mark.parametrize("black", [0, 8, 16])
def test_a_black_canvas_is_unscanned_and_not_pen(black):
    summary = run(np.pad(TUMOUR, ((0, 432), (0, 432), (0, 0)), constant_values=black)).summary
    assert (summary.pen_mm2, summary.tissue_mm2) == (0, pytest.approx(SIDE_MM**2, rel=0.02))
    assert summary.unscanned_mm2 == pytest.approx(0.72**2 - SIDE_MM**2, rel=0.02)


@pytest.mark.parametrize("black", [0, 8, 16])
def test_the_networks_see_a_compressed_canvas_as_glass_up_to_the_tissue(black):
    pixels = jpeg(np.pad(TUMOUR, ((108, 0), (0, 0), (0, 0)), constant_values=black), 85)
    shown = whitened(Region(pixels, Frame((0.25, 0.25)))).pixels
    assert (shown[:108] == 255).all()
    assert np.array_equal(shown[112:], pixels[112:])


KEPT = {
    "dense haematoxylin": stained((NUCLEI + 2.2, HAEMATOXYLIN), (NUCLEI * 0 + 0.5, (0.07, 1, 0.1))),
    "melanin": TUMOUR * np.exp(-0.8 * blurred(NUCLEI, 3)[..., None] * DAB),
    "pale": 200 + TUMOUR * 0.2,
    "soft and compressed": jpeg(blurred(TUMOUR, 1), 50),
    "fibres along a row": cv2.resize(TUMOUR[:, :20], (768, 768)),
}


@pytest.mark.parametrize("kind", KEPT)
def test_unusual_tumour_is_kept_whole(kind):
    assert run(KEPT[kind]).summary.tissue_mm2 == pytest.approx(SIDE_MM**2)


@pytest.mark.parametrize("sigma_um", [2, 5])
def test_blur_is_left_out_and_measured_whatever_the_tiles(sigma_um):
    pixels = TUMOUR.copy()
    pixels[:, 384:] = blurred(TUMOUR, sigma_um / MPP)[:, 384:]
    result = run(jpeg(pixels, 80))
    assert result.summary.status == "ok"
    assert result.summary.blurred_mm2 == pytest.approx(SIDE_MM**2 / 2, rel=0.15)
    assert result.tissue.cells[:, :28].all()
    assert run(jpeg(pixels, 80), tile_px=160).summary == result.summary


def test_a_slide_that_is_all_blurred_fails_unless_overruled():
    with pytest.raises(SlideError, match=r"out of focus.*overrule"):
        run(blurred(TUMOUR, 5))
    result = run(blurred(TUMOUR, 5), overrule=["focus"])
    assert (result.summary.blurred_mm2, result.run.overruled) == (0, ("focus",))


POSITIVE = NUCLEI * (np.indices(NUCLEI.shape) // 24 % 3 == 0).all(axis=0)
GLOW = (NUCLEI - 0.4).clip(0, 1)[..., None]
GREY = TUMOUR[..., [1, 1, 1]]
NOT_HE = {
    "DAPI": (GLOW * (10, 30, 250), "fluorescence"),
    "two dyes": (GLOW * (200, 0, 250) + GLOW[::-1] * (0, 90, 0) + 12, "fluorescence"),
    "grey": (GREY, "greyscale"),
    "grey on glass": (on_glass(GREY), "greyscale"),
    "Ki-67": (stained((NUCLEI * 0.6, HAEMATOXYLIN), (2 * POSITIVE, DAB)), "immunostain"),
    "cytokeratin": (stained((NUCLEI * 0.6, HAEMATOXYLIN), (NUCLEI * 0 + 1, DAB)), "immunostain"),
    "counterstain alone": (stained((NUCLEI * 0.6, HAEMATOXYLIN)), "immunostain"),
}


@pytest.mark.parametrize("kind", NOT_HE)
def test_other_stains_are_refused_unless_overruled(kind):
    pixels, cause = NOT_HE[kind]
    pixels = pixels.clip(0, 255)
    with pytest.raises(StainError, match=f"not H&E.*{cause}.*overrule"):
        run(pixels)
    assert run(pixels, overrule=["stain", "focus"]).run.overruled == ("stain", "focus")


def test_the_mask_picture_shows_each_kind_of_area(tmp_path):
    pixels = on_glass(TUMOUR)
    pixels[:384, :384], pixels[900:1100] = blurred(TUMOUR, 5)[:384, :384], PENS["green"]
    result = run(pixels)
    result.save(tmp_path)
    assert Result.load(tmp_path).summary == result.summary
    picture = cv2.imread(tmp_path / "mask.png")[..., ::-1]
    places = {"out of focus": (30, 30), "counted tissue": (130, 130), "pen or edge": (213, 99)}
    for name, place in (places | {"glass": (30, 220)}).items():
        assert tuple(picture[place]) == COLOURS[name]


@pytest.mark.parametrize("side_px", [1, 40, 768, 2500])
def test_the_overview_is_the_slide_in_small(side_px):
    pixels = np.tile(TUMOUR, (4, 4, 1))[: (side_px + 1) // 2, :side_px]
    shown = run(pixels).overview.pixels
    assert shown.shape[1] == min(side_px, 1600)
    expected = cv2.resize(pixels, shown.shape[1::-1], interpolation=cv2.INTER_LINEAR)
    assert np.abs(shown.astype(int) - expected).max() <= 3


def test_real_images_lose_nothing_even_at_20x_soft_and_compressed(shared):
    with (shared / "corpus" / "images.csv").open() as file:
        rows = [r for r in csv.DictReader(file) if r["split"] != "test" and r["tissue"] != "ink"]
    fields = [row for row in rows if row["source"] not in ("midogpp", "tupac16")]
    for row in rows[::100] + fields[::20]:
        with open_slide(shared / "corpus" / row["image"], float(row["mpp"])) as slide:
            pixels, mpp = read_all(slide).pixels, slide.frame.spacing_um[0]
        if mpp < 0.3:
            pixels, mpp = cv2.resize(pixels, None, fx=0.5, fy=0.5), 2 * mpp
        summary = run(jpeg(blurred(pixels, 1), 50), mpp).summary
        assert (summary.status, summary.pen_mm2, summary.blurred_mm2) == ("ok", 0, 0), row["image"]


def test_a_sample_of_the_corpus_loses_nothing_but_ink_and_real_blur(shared):
    totals, losses = measure_corpus(shared / "corpus", every=31)
    assert [loss for loss in losses if "(ink;" not in loss] == []
    assert totals["atypia14"]["tissue"] > 0.98 * totals["atypia14"]["mm2"] > 0
    control = totals[f"{CONTROL} val fields blurred by 2 µm"]
    assert control["blurred"] > 0.8 * control["mm2"] > 0
