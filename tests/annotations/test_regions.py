import json

import pytest
import shapely

from mitopipe.annotations import read_regions
from mitopipe.core.errors import TableError
from mitopipe.core.frame import Frame


def box(x0, y0, x1, y1, label=None, **properties):
    geometry = shapely.box(x0, y0, x1, y1).__geo_interface__
    properties |= {"classification": {"name": label, "color": [0, 0, 0]}} if label else {}
    return {"type": "Feature", "geometry": geometry, "properties": properties}


@pytest.fixture
def read(tmp_path):
    def read(content, offset=(0, 0), suffix=".geojson"):
        path = tmp_path / f"regions{suffix}"
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return read_regions(path, Frame((0.5, 0.25)), (1000, 1000), offset)

    return read


BOX = box(0, 0, 100, 100)


@pytest.mark.parametrize(
    "content",
    [
        BOX,
        [BOX, BOX],
        BOX["geometry"],
        {"type": "FeatureCollection", "features": [box(0, 0, 100, 100, "Anything")]},
        [box(0, 0, 100, 200, "Tumor"), box(0, 100, 900, 900, "Ignore*")],
        [box(0, 0, 100, 100, "Region*"), box(0, 100, 900, 900, "Non-tumour")],
        [BOX, box(500, 500, 520, 520, objectType="detection"), box(200, 0, 220, 20, "Mitosis")],
    ],
)
def test_forms_of_one_region_with_the_bounds_added_back(read, content):
    assert read(content, offset=(20, 40)).equals(shapely.box(10, 10, 60, 35))


@pytest.mark.parametrize(
    "name", ["Necrosis", "Necrotic tumour", "Tumor stroma", "Tumour-free", "Non-ROI", "Exclude fat"]
)
def test_exclusions_alone_leave_the_rest_of_the_slide(read, name):
    for outline in (box(0, 0, 2000, 400, name), box(0, 0, 2000, 400, name=name)):
        assert read(outline).equals(shapely.box(0, 100, 500, 250))


@pytest.mark.parametrize(
    "name",
    [
        *("Non-necrotic tumor", "Tumour (excluding necrosis)", "Tumor w/o fat", "Blur-free ROI"),
        *("Viable tumour, no necrosis", "Gastrointestinal stromal tumor"),
    ],
)
def test_a_class_that_says_what_it_lacks_is_counted(read, name):
    assert read([box(0, 0, 100, 100, name), BOX]).equals(shapely.box(0, 0, 50, 25))


WRITTEN = {"mitoses": 3, "tissue_mm2": 0.01}
WINDOW = (200, 200, 400, 500)
"""100 × 75 µm."""
MITOSIS = box(0, 0, 1, 1, "Mitosis")


@pytest.mark.parametrize("label", ["Hotspot", "Reviewed"])
@pytest.mark.parametrize("measured", [WRITTEN, [{"name": name, "value": 1} for name in WRITTEN]])
def test_mitopipes_own_hotspot_is_no_region(read, label, measured):
    own = box(*WINDOW, label, measurements=measured)
    assert read([own, box(0, 0, 100, 100, "Tumor")]).equals(shapely.box(0, 0, 50, 25))
    assert read([own, box(0, 0, 2000, 400, "Necrosis")]).equals(shapely.box(0, 100, 500, 250))
    with pytest.raises(TableError, match="give mitopipe's hotspot the class Include"):
        read([own, MITOSIS])


@pytest.mark.parametrize(
    "content",
    [
        [box(*WINDOW, "Hotspot")],
        [box(200, 200, 500, 400, "Hotspot"), MITOSIS],
        [box(*WINDOW, "Include", measurements=WRITTEN), MITOSIS],
    ],
)
def test_a_persons_own_hotspot_is_a_region(read, content):
    assert (read(content).area, read([*content, BOX]).area) == (7500, 7500 + 1250)


@pytest.mark.parametrize("label", ["Hotspot", "Reviewed"])
def test_what_may_be_left_from_a_review_does_not_widen_the_regions(read, label):
    with pytest.raises(TableError, match=f"{label}' could be a region or be left from a review"):
        read([box(*WINDOW, label), BOX, MITOSIS])
    assert read([box(*WINDOW, label), box(0, 0, 600, 600), MITOSIS]).area == 300 * 150


def test_an_outline_that_crosses_itself_keeps_both_loops(read):
    regions = read({"type": "Polygon", "coordinates": [[[0, 0], [80, 80], [80, 0], [0, 80]]]})
    assert (regions.is_valid, regions.area) == (True, 400)


def test_asap_has_decimal_commas_nested_groups_and_no_offset(read):
    def outline(group, side):
        corners = [(2, side, side), (0, 0, 0), (1, side, 0), (3, 0, side)]
        xy = "".join(f'<Coordinate Order="{i}" X="{x},0" Y="{y}"/>' for i, x, y in corners)
        start = f'<Annotation Type="Polygon" PartOfGroup="{group}">'
        return f"{start}<Coordinates>{xy}</Coordinates></Annotation>"

    regions = read(
        f"<ASAP_Annotations><Annotations>{outline('None', 80)}{outline('a', 40)}</Annotations>"
        '<AnnotationGroups><Group Name="a" PartOfGroup="exclusions"/></AnnotationGroups>'
        "</ASAP_Annotations>",
        offset=(20, 40),
        suffix=".xml",
    )
    assert (regions.bounds, regions.area) == ((0, 0, 40, 20), 600)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ([], "outlines no area"),
        ({"type": "Point", "coordinates": [1, 1]}, "outlines no area"),
        (box(1000, 0, 1100, 100), "miss the slide"),
        (box(1000, 0, 1100, 100, "Exclude"), "miss the slide"),
        ([BOX, box(0, 0, 200, 200, "Stroma")], "'Stroma'.* leave nothing"),
        ([BOX, box(0, 0, 50, 50, "Nekrose")], "'Nekrose' could be"),
        (box(0, 0, 50, 50, "Tumor with necrosis"), "'Tumor with necrosis' could be"),
        (box(0, 0, 50, 50, name="Benign tumor"), "'Benign tumor' could be"),
        ([box(0, 0, 9, 9, "Tumor"), box(9, 0, 50, 9, "Fatty tissue")], "'Fatty tissue' could be"),
        ('{"type": "Feat', "not valid JSON"),
        ({"name": "x"}, "'type' is missing"),
        ('{"type": "Point", "coordinates": [Infinity, 1]}', "finite"),
    ],
)
def test_refusals(read, content, message):
    with pytest.raises(TableError, match=rf"regions\.geojson: .*{message}"):
        read(content)


def test_real_files(shared):
    def read(name):
        return read_regions(shared / "samples/annotations" / name, Frame((1, 1)), (10**5, 10**5))

    assert read("qupath-rectangle.json").area == 210 * 176
    assert read("holed.geojson").geoms[0].interiors
    assert read("asap-polygon.xml").contains(shapely.Point(22850, 16640))
    assert len(read("qupath05.geojson").geoms) == 3
    assert read("asap-CMU-1_detection.xml").contains(shapely.Point(6550, 20230))


def line(points, label):
    return box(0, 0, 1, 1, label) | {"geometry": shapely.LineString(points).__geo_interface__}


def test_a_closed_line_is_an_outline_and_an_open_one_is_refused(read):
    ring, tumour = shapely.box(0, 100, 100, 200).exterior.coords, box(0, 0, 100, 200, "Tumor")
    ruler = line(ring[:2], "Tumor")
    assert read([tumour, line(ring, "Necrosis"), ruler]).equals(shapely.box(0, 0, 50, 25))
    with pytest.raises(TableError, match=r"'Necrosis' is open.*Close it"):
        read([tumour, line(ring[:3], "Necrosis")])
