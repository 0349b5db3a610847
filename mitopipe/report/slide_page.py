"""`report.html`. It is also where its pictures are kept, so it can be redone without the slide."""

import json
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

import cv2
import numpy as np

from mitopipe.core.arrays import Pixels
from mitopipe.core.errors import SlideError
from mitopipe.core.files import write_atomically
from mitopipe.counting.reviewed import Reviewed, read_reviewed
from mitopipe.report import gallery, wording
from mitopipe.report.history import History, read_history
from mitopipe.report.jpeg import encode_jpeg
from mitopipe.report.page_data import page_data
from mitopipe.report.pages import render
from mitopipe.report.pictures import Picture, read_overview, within_budget
from mitopipe.results import Result
from mitopipe.results.cohort_table import INDEX
from mitopipe.results.record import SlideRecord, unwritable
from mitopipe.results.result import REPORT, THUMBNAIL
from mitopipe.results.review import SlideIdentity
from mitopipe.slides import Slide, open_slide

_PAGE_BYTES = 13_500_000
_LEAST_PICTURE_BYTES = 6_000_000
_THUMBNAIL_PX = 128
_PICTURES_TAG = '<script type="application/json" id="pictures">'


def write_report(folder: Path, result: Result, slide: Slide, fullest: bool = False) -> None:
    """Write a slide's page and thumbnail. Unless `fullest`, pictures cost little of its time."""
    _write_anew(folder, result, read_reviewed(folder, result)[1], slide, fullest)


def rewrite_report(folder: Path, result: Result, reviewed: Reviewed) -> None:
    """Read all pictures anew. Without the slide, write what can be and raise `SlideError`."""
    try:
        with _reopen(result.slide) as slide:
            _write_anew(folder, result, reviewed, slide, fullest=True)
    except SlideError:
        pictures = _stored_pictures(folder, result.slide)
        _write_page(folder, result, reviewed, read_history(folder), pictures)
        raise


def refresh_report(folder: Path, result: Result, reviewed: Reviewed, history: History) -> None:
    """Bring a page's counts up to date. The slide, if it is still there, adds a few crops."""
    if pictures := _stored_pictures(folder, result.slide):
        with suppress(SlideError), _reopen(result.slide) as slide:
            pictures = gallery.topped_up(pictures, slide, result, reviewed)
    _write_page(folder, result, reviewed, history, pictures)


def _write_anew(
    folder: Path, result: Result, reviewed: Reviewed, slide: Slide, fullest: bool
) -> None:
    region, is_sharp = read_overview(slide, result)
    _write(folder / THUMBNAIL, _thumbnail(region.pixels))
    pictures = gallery.first_pictures(
        Picture.of(region, is_sharp), slide, result, reviewed, fullest
    )
    _write_page(folder, result, reviewed, read_history(folder), pictures)


def _write_page(
    folder: Path, result: Result, reviewed: Reviewed, history: History, pictures: Iterable[Picture]
) -> None:
    data = None
    if reviewed.hotspots:
        data = page_data(result, reviewed)
        data |= {"name": folder.name, "applied": history.applied_edits}
    used_bytes = 60 * len(result.candidates) + 70 * len(reviewed.marks)
    kept = within_budget(pictures, max(_PAGE_BYTES - used_bytes, _LEAST_PICTURE_BYTES))
    notices = wording.notices(result, reviewed)
    if not kept:
        notices.append("There are no pictures. Put the slide back and run `mitopipe report`.")
    page = render(
        "templates/report.html",
        name=folder.name,
        has_index=(folder.parent / INDEX).exists(),
        data=data,
        pictures={
            "slide": SlideIdentity.of(result.slide).model_dump(),
            "pictures": [vars(picture) for picture in kept],
        },
        model=result.summary,
        reviewed=reviewed,
        window_mm2=result.run.settings.hotspot_area_mm2,
        figure=wording.figure,
        left_out=wording.left_out(result),
        notices=notices,
        provenance=wording.provenance(result),
    )
    _write(folder / REPORT, page)


def _stored_pictures(folder: Path, slide: SlideRecord) -> list[Picture]:
    """Those of the folder's page, if it shows this slide at this scale."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        text = (folder / REPORT).read_text("utf-8").partition(_PICTURES_TAG)[2]
        stored = json.JSONDecoder().raw_decode(text)[0]
        shown = SlideIdentity(**stored["slide"])
        if shown.is_of(slide) and shown.mpp == (slide.mpp_x, slide.mpp_y):
            return [Picture(**picture) for picture in stored["pictures"]]
    return []


def _reopen(record: SlideRecord) -> Slide:
    if not Path(record.path).is_file():
        raise SlideError(
            f"{record.path}: the slide is not there, so no pictures were added. "
            "If it has moved, give its new place to `mitopipe detect` with the same --out."
        )
    given = record.frame.spacing_um if record.mpp_source in ("argument", "override") else None
    with ExitStack() as stack:
        slide = open_slide(record.path, override_mpp=given, overrule=["scale"])
        stack.enter_context(slide)
        if slide.fingerprint != record.fingerprint:
            raise SlideError(f"{record.path}: it has changed since. Run `mitopipe detect` again.")
        stack.pop_all()
    return slide


def _thumbnail(pixels: Pixels) -> bytes:
    size = np.array(pixels.shape[1::-1])
    size = np.maximum(size * _THUMBNAIL_PX // size.max(), 1)
    # Area averaging is several times quicker by a whole factor.
    large = cv2.resize(pixels, (size * 4).tolist(), interpolation=cv2.INTER_NEAREST)
    small = cv2.resize(large, size.tolist(), interpolation=cv2.INTER_AREA)
    return encode_jpeg(np.asarray(small, np.uint8), 70)


def _write(path: Path, content: str | bytes) -> None:
    try:
        write_atomically(path, content, durable=False)  # `mitopipe report` can make it again.
    except OSError as error:
        raise unwritable(path, error) from None
