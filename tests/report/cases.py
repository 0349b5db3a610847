"""A slide whose counts are known, and its result folders."""

import json
from dataclasses import replace

import numpy as np

from mitopipe import Result, open_slide
from mitopipe.core.detections import Detections
from mitopipe.pipeline.counts import recounted
from mitopipe.report import write_index, write_report
from mitopipe.results import Row, read_cohort, update_rows
from mitopipe.results.review import SlideIdentity

SIZE_UM = (600, 520)
WINDOW_MM2 = 0.01
"""115 × 87 µm."""
HOT = [(100, 100), (130, 100), (160, 100), (100, 140), (130, 140)]
WARM = [(400, 400), (430, 400), (460, 400), (400, 440)]
LONE, NEAR, FAINT, BARE = (300, 250), (160, 140), (500, 100), (145, 120)
"""A mitosis, a near miss in the hotspot, a hopeless candidate, and a place without any."""
MITOSES = [*HOT, *WARM, LONE]
SCORES = [0.99, 0.98, 0.97, 0.65, 0.6, 0.9, 0.89, 0.88, 0.87, 0.7, 0.3, 0.05]
ATYPICAL = HOT[1]


def with_candidates(result, xy_um, scores, atypical=0.1):
    found = Detections.from_boxes(xy_um, np.full((len(scores), 2), 12), scores)
    found = replace(found, atypical_score=np.broadcast_to(atypical, len(found)))
    found = found[np.argsort(-found.score, kind="stable")].rounded()
    return recounted(replace(result, candidates=found))


def publish(out, name, result, **fields):
    """Write what `detect` does for one slide."""
    result.save(out / name)
    update_rows(out, [Row.of(name, result, 1.0, **fields)])
    with open_slide(result.slide.path) as slide:
        write_report(out / name, result, slide)
    write_index(out)
    return out / name


def row_of(folder):
    return next(row for row in read_cohort(folder.parent) if row.slide == folder.name)


def counts(folder):
    """The model's mitoses and hotspot, then the reviewed ones."""
    row = row_of(folder)
    return row.mitoses, row.hotspot_count, row.reviewed_mitoses, row.reviewed_hotspot_count


def corrections(folder, name="corrections.json", fields=None, **places_um):
    """A file as a page saves it, with the places of each verdict."""
    marks = [
        {"x_um": x, "y_um": y, "verdict": verdict}
        for verdict, places in places_um.items()
        for x, y in places
    ]
    slide = SlideIdentity.of(Result.load(folder).slide).model_dump()
    path = folder.parents[1] / name
    path.parent.mkdir(exist_ok=True)
    values = {"format_version": 1, "slide": slide, "marks": marks} | (fields or {})
    path.write_text(json.dumps(values))
    return path


def feature(geometry, label=None):
    """An annotation as QuPath exports it, for a geometry in µm on a slide without an offset."""
    import shapely

    properties = {"objectType": "annotation"}
    if label:
        properties["classification"] = {"name": label, "color": [0, 0, 0]}
    geometry_px = shapely.transform(geometry, lambda xy_um: xy_um * 4).__geo_interface__
    return {"type": "Feature", "geometry": geometry_px, "properties": properties}


def write_features(path, *features):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path


def strict_json(text):
    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    return json.loads(text, parse_constant=refuse)


def embedded(folder, name):
    page = (folder / "report.html").read_text("utf-8")
    return strict_json(page.split(f'application/json" id="{name}">')[1].split("</script>")[0])


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
