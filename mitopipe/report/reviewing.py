"""From a slide's review and some files of corrections to its new review."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from mitopipe.report.corrections import Corrections, another_slide, reversed_decisions
from mitopipe.report.history import History
from mitopipe.report.layers import Layer, layers_of, stacked, with_layer
from mitopipe.report.qupath_edits import decisions_in
from mitopipe.report.qupath_start import QuPathFile
from mitopipe.results import Result
from mitopipe.results.review import Review


def corrected(
    folder: Path, result: Result, old: Review | None, history: History, paths: Sequence[Path]
) -> tuple[Review, History, list[str]]:
    """The review, the history with its layers, and remarks. Nothing is written.

    A file that was applied before decides what it did then, and leaves the threshold alone.
    """
    slide, remarks, edits = result.slide, [], dict(history.applied_edits)
    layers = layers_of(old, history.layers, slide)
    known = {layer.digest: layer.corrections for layer in layers}
    threshold = old_threshold = old.threshold if old else None
    review = old
    for path in paths:
        saved, digest, export = Corrections.read(path), content_digest(path), None
        corrections = known.get(digest)
        if saved:
            if not saved.slide.is_of(slide):
                raise another_slide(path, f"they were made on another file, {saved.slide.file}")
            threshold = old_threshold if corrections else saved.threshold
            corrections = corrections or saved.beyond(review, slide)
            edits |= saved.edits
        else:
            file = QuPathFile.read(path, folder, result)
            export = file.export
            if corrections:
                remarks.append(f"{path.name}: unchanged since it was last applied.")
            else:
                corrections, said = decisions_in(file, review, layers, history.steps)
                remarks.append(said)
        layers = with_layer(layers, Layer(digest=digest, corrections=corrections, export=export))
        review = stacked(layers, slide, threshold)
    assert review is not None
    if count := reversed_decisions(old, review):
        remarks.append(f"Earlier decisions changed or taken back: {count}.")
    history = history.model_copy(update={"layers": tuple(layers), "applied_edits": edits})
    return review, history, remarks


def content_digest(path: Path) -> str:
    """Empty for a file that cannot be read, which its reader refuses."""
    with suppress(OSError):
        return hashlib.sha256(path.read_bytes()).hexdigest()
    return ""
