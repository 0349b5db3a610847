"""Balanced accuracy of atypical against normal mitoses, as `mitopipe midog` answers track 2.

python benchmarks/atypical.py --corpus ../shared/corpus
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import tifffile
from PIL import Image
from scipy.stats import bootstrap

from mitopipe import Pipeline
from mitopipe.annotations import LabelledImage, read_corpus
from mitopipe.midog.job import classify_stack


def called_atypical(pipeline: Pipeline, patches: list[LabelledImage]) -> np.ndarray:
    with tempfile.TemporaryDirectory() as folder:
        with tifffile.TiffWriter(stack := Path(folder, "stack.tif")) as writer:
            for patch in patches:
                per_cm = np.broadcast_to(1e4 / np.asarray(patch.mpp), 2)
                pixels = np.asarray(Image.open(patch.path))
                writer.write(pixels, resolution=tuple(per_cm), resolutionunit="centimeter")
        pages = classify_stack(pipeline, stack).content
    return np.array([page["class"] == "atypical" for page in pages])


def recalls(tables: np.ndarray) -> np.ndarray:
    """Of normal and of atypical, from tables of truth by call, one for each case."""
    table = tables.sum(axis=0)
    return table.diagonal() / table.sum(axis=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take each nth patch, for a quick run")
    options = parser.parse_args()
    patches = [
        image
        for image in read_corpus(options.corpus)
        if (image.source, image.split) == ("midogpp", "val") and np.isfinite(image.atypical).any()
    ][:: options.every]
    # Only the mitosis in the middle of a patch has a subtype.
    truth = np.array([np.nanmax(patch.atypical) for patch in patches], int)
    pipeline = Pipeline.load(options.model, device="cpu")
    cases, rows = np.unique([patch.case for patch in patches], return_inverse=True)
    tables = np.zeros((len(cases), 2, 2))
    np.add.at(tables, (rows, truth, called_atypical(pipeline, patches).astype(int)), 1)
    low, high = bootstrap(
        [np.arange(len(cases))],
        lambda drawn: recalls(tables[drawn]).mean(),
        n_resamples=2000,
        method="percentile",
        random_state=0,
    ).confidence_interval
    normal, atypical = recalls(tables)
    print(f"{pipeline.bundle.manifest.name} on {pipeline.runners.runtime}, midogpp val")
    print(f"{len(patches)} patches from {len(cases)} cases, {truth.sum()} of them atypical")
    print(f"Recall: {normal:.3f} of normal, {atypical:.3f} of atypical")
    print(f"Balanced accuracy: {(normal + atypical) / 2:.3f} (95%: {low:.3f} to {high:.3f})")


if __name__ == "__main__":
    main()
