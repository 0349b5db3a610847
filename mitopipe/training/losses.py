"""The loss at each step, as a table and a curve beside the checkpoint."""

import io
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from mitopipe.core.files import write_atomically

_CURVE_POINTS = 100


class LossLog:
    def __init__(self, title: str, checkpoint: Path, done: int) -> None:
        """Steps after `done` were lost with their weights, and will be made again."""
        self._title, self._table = title, checkpoint.with_name(f"{checkpoint.stem}-loss.csv")
        lines = self._table.read_text().splitlines()[1:] if self._table.exists() else []
        rows = (line.split(",") for line in lines)
        self._losses = {int(step): float(loss) for step, loss in rows if int(step) <= done}

    def add(self, step: int, loss: float) -> None:
        self._losses[step] = loss

    def save(self) -> None:
        rows = "".join(f"{step},{loss:.5g}\n" for step, loss in self._losses.items())
        write_atomically(self._table, f"step,loss\n{rows}")
        points = np.array(list(self._losses.items()))
        parts = np.array_split(points, max(1, min(_CURVE_POINTS, len(points) // 10)))
        figure = Figure((7, 4), layout="tight")
        axes = figure.add_subplot(title=self._title, xlabel="Step", ylabel="Loss")
        axes.plot(*points.T, color="0.8", linewidth=0.5)
        axes.plot(*np.transpose([part.mean(axis=0) for part in parts]))
        figure.savefig(picture := io.BytesIO(), format="png")
        write_atomically(self._table.with_suffix(".png"), picture.getvalue())
