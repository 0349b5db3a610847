"""Small pictures, and writers that store them as slide files. Each writer returns the path."""

import cv2
import numpy as np
import tifffile

TILE_PX = 128


def texture(width_px, height_px, seed=0):
    """Smooth pink and purple blotches, different everywhere."""
    coarse = np.random.default_rng(seed).uniform(size=(height_px // 16 + 2, width_px // 16 + 2, 1))
    colours = (coarse * (110, 60, 150) + (1 - coarse) * (235, 160, 200)).astype(np.uint8)
    return cv2.resize(colours, (width_px, height_px), interpolation=cv2.INTER_CUBIC)


def reduced(pixels, factor, padded=False):
    """Block means, rounded down to whole pixels; with `padded`, then black up to whole tiles."""
    height, width = (side // factor for side in pixels.shape[:2])
    whole = pixels[: height * factor, : width * factor]
    small = cv2.resize(whole, (width, height), interpolation=cv2.INTER_AREA)
    padding = ((0, -height % TILE_PX), (0, -width % TILE_PX), (0, 0))
    return np.pad(small, padding) if padded else small


def tiff_options(mpp=None, **options):
    """Arguments for tifffile: tiled RGB, with `mpp` (a number or x, y) in the resolution tags."""
    defaults = {"photometric": "rgb", "tile": (TILE_PX, TILE_PX), "metadata": None}
    if mpp is not None:
        per_cm = tuple(1e4 / np.broadcast_to(mpp, 2))
        defaults |= {"resolution": per_cm, "resolutionunit": "centimeter"}
    return defaults | options


def write_tiff(path, pixels, mpp=0.25, **options):
    """One page. `tile=None` gives strips."""
    tifffile.imwrite(path, pixels, **tiff_options(mpp, **options))
    return path


def write_pyramid(path, pixels, mpp=0.25, factors=(4,), padded=False, **options):
    """A generic pyramid: one page per level."""
    with tifffile.TiffWriter(path) as tiff:
        tiff.write(pixels, **tiff_options(mpp, **options))
        for factor in factors:
            tiff.write(reduced(pixels, factor, padded), **tiff_options(subfiletype=1, **options))
    return path


def write_ome(path, pixels, size=0.25, unit="µm", factors=(4,), label=None, **options):
    """An OME-TIFF with its levels in SubIFDs, after a `label` picture if one is given."""
    metadata = {}
    for axis, value in zip("XY", np.broadcast_to(size, 2).tolist(), strict=True):
        metadata |= {f"PhysicalSize{axis}": value, f"PhysicalSize{axis}Unit": unit}
    with tifffile.TiffWriter(path, ome=True) as tiff:
        if label is not None:
            tiff.write(label, **tiff_options(metadata={"Name": "label image"}))
        tiff.write(pixels, **tiff_options(subifds=len(factors), metadata=metadata, **options))
        for factor in factors:
            tiff.write(reduced(pixels, factor), **tiff_options(subfiletype=1, **options))
    return path


def write_svs(path, pixels, mpp="0.25", factors=(4,), **options):
    """Aperio's layout, with black thumbnail, label and macro pictures in the slide's shape."""
    options = {"compression": "jpeg"} | options
    header = "Aperio Image Library v12\n"
    black = np.zeros_like(reduced(pixels, 2))
    with tifffile.TiffWriter(path) as tiff:
        description = f"{header}{pixels.shape[1]}x{pixels.shape[0]}|AppMag = 40|MPP = {mpp}"
        tiff.write(pixels, **tiff_options(description=description, **options))
        tiff.write(black, **tiff_options(tile=None, description=header))
        for factor in factors:
            tiff.write(reduced(pixels, factor), **tiff_options(description=header, **options))
        for name, kind in (("label", 1), ("macro", 9)):
            description = f"{header}{name} {black.shape[1]}x{black.shape[0]}"
            tiff.write(black, **tiff_options(tile=None, subfiletype=kind, description=description))
    return path


def set_tags(path, page=0, **values):
    """Overwrite tags in place, by their TIFF names."""
    with tifffile.TiffFile(path, mode="r+") as tiff:
        for name, value in values.items():
            tiff.pages[page].tags[name].overwrite(value, dtype="I")
    return path


def drop_tile(path, index, page=0):
    """Mark one tile as never scanned."""
    with tifffile.TiffFile(path) as tiff:
        counts = list(tiff.pages[page].databytecounts)
    counts[index] = 0
    return set_tags(path, page, TileByteCounts=counts)


def zero_tile(path, index, kept_share=0.0, page=0):
    """Overwrite the bytes of one tile with zeros, apart from a share at its start."""
    with tifffile.TiffFile(path) as tiff:
        offset, count = tiff.pages[page].dataoffsets[index], tiff.pages[page].databytecounts[index]
    kept = int(count * kept_share)
    with path.open("r+b") as file:
        file.seek(offset + kept)
        file.write(bytes(count - kept))
    return path


def read_all(slide, spacing_um=0):
    """The whole of a slide as one region, by default from level 0."""
    return slide.read((0, 0, *slide.size_um), spacing_um)


def write_mha(path, pixels, mpp=(0.25, 0.25), origin_mm=(0, 0), compressed=False, direction=None):
    import SimpleITK as sitk

    image = sitk.GetImageFromArray(pixels, isVector=pixels.ndim == 3)
    image.SetSpacing([value / 1000 for value in mpp])
    image.SetOrigin(origin_mm)
    image.SetDirection(direction or (1, 0, 0, 1))
    sitk.WriteImage(image, path, compressed)
    return path
