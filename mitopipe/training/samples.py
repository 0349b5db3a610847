"""A picture of what a network is shown, to check the labels and the augmentation by eye."""

import io
import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from mitopipe.core.arrays import Floats, Pixels
from mitopipe.core.files import write_atomically

_SHEET_PX = 2048
_MIN_SIDE_PX = 128
_GAP_PX = 4


def write_samples(
    checkpoint: Path, images: Sequence[Pixels], mitoses_px: Sequence[Floats], radius_px: float
) -> None:
    """As many of the square images as fit, with a ring around each mitosis."""
    zoom = math.ceil(_MIN_SIDE_PX / len(images[0]))
    side, radius = zoom * len(images[0]), zoom * radius_px
    columns = min(math.ceil(math.sqrt(len(images))), max(1, _SHEET_PX // side))
    count, step = min(len(images), columns**2), side + _GAP_PX
    sheet = Image.new("RGB", (columns * step, math.ceil(count / columns) * step), "white")
    for index in range(count):
        tile = Image.fromarray(images[index]).resize((side, side))
        for x, y in (zoom * mitoses_px[index]).tolist():
            ImageDraw.Draw(tile).circle((x, y), radius, outline="yellow", width=2)
        sheet.paste(tile, (index % columns * step, index // columns * step))
    sheet.save(picture := io.BytesIO(), "PNG", compress_level=1)
    write_atomically(checkpoint.with_name(f"{checkpoint.stem}-samples.png"), picture.getvalue())
