"""From a slide's review and some files of corrections to its new review."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mitopipe.report.corrections import CorrectionsFile, another_slide, places_in, reversed_um
from mitopipe.report.history import History
from mitopipe.report.layers import Layer, in_force, layers_of, stacked
from mitopipe.report.qupath_edits import decisions_in
from mitopipe.report.qupath_start import QuPathFile
from mitopipe.results import Result
from mitopipe.results.review import Review


def corrected(
    folder: Path,
    result: Result,
    old: Review | None,
    history: History,
    files: Sequence[CorrectionsFile],
) -> tuple[Review, History, list[str]]:
    """The review, the history with its layers, and remarks. Nothing is written.

    A file that was applied before decides what it did then, and leaves the threshold alone.
    """
    slide, remarks, edits = result.slide, [], dict(history.applied_edits)
    layers = layers_of(old, [history.layers[index] for index in history.stack], slide)
    known = {layer.digest: layer.corrections for layer in layers}
    threshold = old_threshold = old.threshold if old else None
    pages = [file.saved for file in files]
    for place, given in enumerate(files):
        path, digest, saved, export = given.path, given.digest, given.saved, None
        corrections = known.get(digest)
        if saved:
            if not saved.slide.is_of(slide):
                raise another_slide(path, f"they were made on another file, {saved.slide.file}")
            threshold = old_threshold if corrections else saved.threshold
            corrections = corrections or saved.beyond((one.corrections for one in layers), slide)
            edits |= saved.edits
        else:
            file = QuPathFile.read(path, folder, result)
            export = file.export
            if corrections:
                remarks.append(f"{path.name}: unchanged since it was last applied.")
            else:
                review = stacked(layers, slide, threshold)
                # It may change its reader's own decisions, and what other files here change.
                own = (one for one in in_force(layers) if export.is_by_reader_of(one.export))
                others = [*(one.corrections for one in own), *filter(None, pages[place:])]
                safe_um = np.vstack([places_in(others, slide), reversed_um(old, review)])
                corrections, said = decisions_in(file, review, safe_um, history.steps)
                remarks.append(said)
        layers = [layer for layer in layers if (layer.digest, layer.export) != (digest, export)]
        layers.append(Layer(digest=digest, corrections=corrections, export=export))
    review = stacked(layers, slide, threshold)
    assert review is not None
    if count := len(reversed_um(old, review)):
        remarks.append(f"Earlier decisions changed or taken back: {count}.")
    history = history.with_stack(layers).model_copy(update={"applied_edits": edits})
    return review, history, remarks
