"""The densest window of a slide."""

from dataclasses import dataclass

from mitopipe.core.tissue import Box


@dataclass(frozen=True)
class Hotspot:
    """A count and the tissue that it was made on."""

    count: int
    tissue_mm2: float
    box_um: Box | None
    """None if the slide has less tissue than one window: the count is then the whole slide's."""
