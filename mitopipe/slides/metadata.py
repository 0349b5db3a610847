"""What the descriptions and tags of a TIFF say."""

import re
from xml.etree import ElementTree

from tifffile import RESUNIT, TiffPage

from mitopipe.slides.pixel_size import UM_PER_INCH, PixelSize

_UM_PER_UNIT = {
    "pm": 1e-6,
    "Å": 1e-4,
    "nm": 1e-3,
    "µm": 1,
    "\N{GREEK SMALL LETTER MU}m": 1,
    "\\u00B5m": 1,
    "um": 1,
    "micron": 1,
    "microns": 1,
    "mm": 1e3,
    "cm": 1e4,
    "m": 1e6,
    "in": UM_PER_INCH,
}
_UM_PER_TAG_UNIT: dict[int, float] = {
    RESUNIT.INCH: UM_PER_INCH,
    RESUNIT.CENTIMETER: 1e4,
    RESUNIT.MILLIMETER: 1e3,
    RESUNIT.MICROMETER: 1,
}


def ome_images(first_page: TiffPage) -> list[ElementTree.Element]:
    """The `Image` elements of an OME-TIFF; none for any other file."""
    if not first_page.is_ome:
        return []
    return ElementTree.fromstring(first_page.description).findall("{*}Image")


def ome_pixel_size(image: ElementTree.Element) -> PixelSize | None:
    pixels = image.find("{*}Pixels")
    fields = {} if pixels is None else pixels.attrib
    x, y = (
        _number(fields.get(f"PhysicalSize{axis}", "0"))
        * _UM_PER_UNIT.get(fields.get(f"PhysicalSize{axis}Unit", "µm"), 0)
        for axis in "XY"
    )
    return PixelSize((x, y), "OME metadata") if x and y else None


def aperio_pixel_size(description: str) -> PixelSize | None:
    found = re.search(r"\|\s*MPP\s*=\s*(\d*[.,]?\d+(?:[eE][-+]?\d+)?)", description)
    if not found or not description.startswith("Aperio"):
        return None
    mpp = _number(found[1])
    return PixelSize((mpp, mpp), "Aperio description")


def tag_pixel_size(page: TiffPage) -> PixelSize | None:
    """From the resolution tags, whose unit ImageJ keeps in the description."""
    unit_um = _UM_PER_TAG_UNIT.get(page.resolutionunit, 0)
    if not unit_um and page.is_imagej and (unit := re.search(r"\nunit=(\S+)", page.description)):
        unit_um = _UM_PER_UNIT.get(unit[1], 0)
    (x_px, x_units), (y_px, y_units) = (page.tags.valueof(f"{a}Resolution", (0, 0)) for a in "XY")
    if not (unit_um and x_px and x_units and y_px and y_units):
        return None
    return PixelSize((unit_um * x_units / x_px, unit_um * y_units / y_px), "TIFF resolution tags")


def _number(text: str) -> float:
    return float(text.replace(",", "."))
