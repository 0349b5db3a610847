"""`qupath.geojson`: mitoses and hotspot in level-0 pixels, less the slide's bounds offset."""

import json
import math
from typing import Any

import numpy as np

from mitopipe.core.detections import Detections
from mitopipe.core.hotspot import Hotspot
from mitopipe.results.record import SlideRecord

_MITOSIS = {"name": "Mitosis", "color": [255, 200, 0]}
_HOTSPOT = {"name": "Hotspot", "color": [0, 114, 178]}
_SCORES = ("score", "detector_score", "classifier_score", "atypical_score")


def format_geojson(mitoses: Detections, hotspot: Hotspot | None, slide: SlideRecord) -> str:
    frame = slide.frame.shifted(*slide.bounds_offset_px)
    scores = np.column_stack([getattr(mitoses, name) for name in _SCORES]).tolist()
    features = [
        _feature("Point", xy_px, _MITOSIS, dict(zip(_SCORES, row, strict=True)))
        for xy_px, row in zip(frame.to_px(mitoses.xy_um).round(3).tolist(), scores, strict=True)
    ]
    if hotspot and hotspot.box_um:
        left, top, right, bottom = hotspot.box_um
        ring_um = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        counts = {"mitoses": hotspot.count, "tissue_mm2": hotspot.tissue_mm2}
        features.append(_feature("Polygon", [frame.to_px(ring_um).tolist()], _HOTSPOT, counts))
    return json.dumps({"type": "FeatureCollection", "features": features}, allow_nan=False) + "\n"


def _feature(
    shape: str, coordinates: list[Any], kind: dict[str, Any], measurements: dict[str, float]
) -> dict[str, Any]:
    """An annotation, not a detection, because QuPath lets its user edit only those."""
    return {
        "type": "Feature",
        "geometry": {"type": shape, "coordinates": coordinates},
        "properties": {
            "objectType": "annotation",
            "classification": kind,
            "measurements": {k: v for k, v in measurements.items() if math.isfinite(v)},
        },
    }
