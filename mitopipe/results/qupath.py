"""`qupath.geojson`: mitoses and hotspot in level-0 pixels, less the slide's bounds offset."""

import hashlib
import json
import math
from pathlib import Path
from typing import Any

import numpy as np

from mitopipe.core.detections import Detections
from mitopipe.core.hotspot import Hotspot
from mitopipe.results.origins import Origin
from mitopipe.results.record import SlideRecord

_MITOSIS = {"name": "Mitosis", "color": [255, 200, 0]}
_HOTSPOT = {"name": "Hotspot", "color": [0, 114, 178]}
_SCORES = ("score", "detector_score", "classifier_score", "atypical_score")


def format_geojson(
    mitoses: Detections, hotspot: Hotspot | None, slide: SlideRecord, origin: Origin
) -> str:
    """Each object has the number of `origin`, which tells later what an edited copy once held."""
    stamp = {"origin": origin.number}
    shared = origin.measurements | stamp
    frame = slide.frame.shifted(*slide.bounds_offset_px)
    scores = np.column_stack([getattr(mitoses, name) for name in _SCORES]).tolist()
    features = [
        _feature("Point", xy_px, _MITOSIS, dict(zip(_SCORES, row, strict=True)) | shared)
        for xy_px, row in zip(frame.to_px(mitoses.xy_um).round(3).tolist(), scores, strict=True)
    ]
    if hotspot and hotspot.box_um:
        left, top, right, bottom = hotspot.box_um
        ring_um = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        counts = {"mitoses": hotspot.count, "tissue_mm2": hotspot.tissue_mm2} | stamp
        features.append(_feature("Polygon", [frame.to_px(ring_um).tolist()], _HOTSPOT, counts))
    body = f'"features": {json.dumps(features, allow_nan=False)}}}\n'
    return _head(body.encode()) + body


def keep_if_edited(path: Path) -> None:
    """Before a file is replaced, move aside what a person has saved over it."""
    if not path.is_file():
        return
    content, length = path.read_bytes(), len(_head(b""))
    if content[:length] != _head(content[length:]).encode():
        digest = hashlib.sha256(content).hexdigest()
        path.replace(path.with_stem(f"{path.stem}-edited-{digest[:8]}"))


def _head(body: bytes) -> str:
    """A digest of the rest shows that the file is still as it was written."""
    return f'{{"type": "FeatureCollection", "sha256": "{hashlib.sha256(body).hexdigest()}", '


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
