"""What a network is asked to look at."""

from dataclasses import dataclass, replace

import numpy as np

from mitopipe.core.arrays import Floats, Indices
from mitopipe.core.frame import Frame


@dataclass(frozen=True, eq=False)
class Windows:
    """Pictures of one size and scale, tiles or crops, that are yet to be cut from their sources."""

    source: Indices
    """Each picture's place in the list of sources. It never falls from one to the next."""
    origin_um: Floats
    mpp: float
    size_px: tuple[int, int]
    end_um: tuple[float, float] = (np.inf, np.inf)
    """The slide's far corner."""

    @classmethod
    def around(cls, source: Indices, centres_um: Floats, mpp: float, side_px: int) -> "Windows":
        return cls(source, centres_um - side_px * mpp / 2, mpp, (side_px, side_px))

    @property
    def centres_um(self) -> Floats:
        return self.origin_um + np.multiply(self.size_px, self.mpp / 2)

    @property
    def on_slide_px(self) -> Indices:
        """The width and height of each picture up to the slide's end."""
        to_end_px = np.subtract(self.end_um, self.origin_um) / self.mpp
        return np.rint(np.minimum(to_end_px, self.size_px)).astype(int)

    def frame(self, row: int) -> Frame:
        return Frame((self.mpp, self.mpp), tuple(self.origin_um[row].tolist()))

    def __len__(self) -> int:
        return len(self.source)

    def __getitem__(self, rows: Indices | slice) -> "Windows":
        return replace(self, source=self.source[rows], origin_um=self.origin_um[rows])
