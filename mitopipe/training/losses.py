"""The loss at each step, as a table and a curve beside the checkpoint."""

import io
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from mitopipe.core.files import write_atomically

_CURVE_POINTS = 100


def write_losses(title: str, checkpoint: Path, losses: dict[int, float]) -> None:
    table = checkpoint.with_name(f"{checkpoint.stem}-loss.csv")
    rows = "".join(f"{step},{loss:.5g}\n" for step, loss in losses.items())
    write_atomically(table, f"step,loss\n{rows}")
    points = np.array(list(losses.items()))
    parts = np.array_split(points, max(1, min(_CURVE_POINTS, len(points) // 10)))
    figure = Figure((7, 4), layout="tight")
    axes = figure.add_subplot(title=title, xlabel="Step", ylabel="Loss")
    axes.plot(*points.T, color="0.8", linewidth=0.5)
    axes.plot(*np.transpose([part.mean(axis=0) for part in parts]))
    figure.savefig(picture := io.BytesIO(), format="png")
    write_atomically(table.with_suffix(".png"), picture.getvalue())
