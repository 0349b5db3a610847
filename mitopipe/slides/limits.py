"""Images that are refused whatever their format."""

from mitopipe.core.errors import SlideError, first_line
from mitopipe.core.frame import UM2_PER_MM2

MAX_SIDE_PX = 1_000_000
MAX_AREA_MM2 = 4_000
"""A double-width glass slide is 75 × 50 mm."""
MAX_PIECE_PX = 100_000_000
"""The most pixels that are decoded at once: a PNG or JPEG, or one tile or strip of a TIFF."""

_TILED = "Export it as a tiled OME-TIFF."


def check_size(width_px: int, height_px: int) -> None:
    if not (0 < width_px <= MAX_SIDE_PX and 0 < height_px <= MAX_SIDE_PX):
        raise SlideError(
            f"claims to be {width_px:,} × {height_px:,} px; the limit is 1 to {MAX_SIDE_PX:,} px "
            "a side. The header is probably damaged: copy or export the file again."
        )


def check_area(width_um: float, height_um: float) -> None:
    area_mm2 = width_um * height_um / UM2_PER_MM2
    if area_mm2 > MAX_AREA_MM2:
        raise SlideError(
            f"would cover {area_mm2:,.0f} mm²; the limit is {MAX_AREA_MM2:,} mm². "
            "Check its pixel size, or export a part of it."
        )


def check_piece(width_px: int, height_px: int) -> None:
    if width_px * height_px > MAX_PIECE_PX:
        raise SlideError(
            f"stores {width_px:,} × {height_px:,} px in one piece; the limit is "
            f"{MAX_PIECE_PX:,} px. {_TILED}"
        )


def check_orientation(orientation: int) -> None:
    if orientation != 1:
        raise SlideError(
            f"has orientation {orientation:d} (rotated or mirrored), so viewers disagree on where "
            "its pixels lie. Save it upright, with orientation 1."
        )


def not_rgb(found: str) -> SlideError:
    return SlideError(
        f"is not an RGB image ({found}). Greyscale and multichannel images are not supported: "
        "export the bright-field H&E scan as 8-bit RGB."
    )


def unsupported(error: Exception) -> SlideError:
    return SlideError(
        f"uses an encoding that is not supported ({first_line(error)}). "
        "Export it as a tiled RGB OME-TIFF."
    )
