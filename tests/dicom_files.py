"""Writing DICOM whole-slide files."""

from itertools import product

import imagecodecs
import numpy as np
from pydicom import Dataset, FileMetaDataset, uid
from pydicom.encaps import encapsulate

from tests.slide_files import TILE_PX, reduced

COLOURS = {"YBR_FULL_422": "OpenSlide", "YBR_FULL": "wsidicom"}
"""Photometric interpretations, and the reader that gets each."""


def write_series(folder, pixels, name="a", colour="YBR_FULL", **options):
    """Level 0 at 0.25 µm/px, a reduced level and a black label; their paths in that order."""
    folder.mkdir(exist_ok=True)
    parts = [
        (pixels, 0.25, "VOLUME", "NONE", options),
        (reduced(pixels, 4), 1, "VOLUME", "RESAMPLED", {}),
        (np.zeros((TILE_PX, TILE_PX, 3), np.uint8), 0.25, "LABEL", "NONE", {}),
    ]
    paths = [folder / f"{name}{number}.dcm" for number in (2, 1, 0)]
    for path, (picture, mpp, kind, derived, extra) in zip(paths, parts, strict=True):
        dataset = _instance(picture, mpp, name, colour, **extra)
        dataset.ImageType = ["ORIGINAL", "PRIMARY", kind, derived]
        dataset.save_as(path, enforce_file_format=True)
    return paths


def _item(**values):
    dataset = Dataset()
    dataset.update(values)
    return dataset


def _instance(pixels, mpp, name, colour, missing=None, damaged=None, **tags):
    height, width, _ = pixels.shape
    padded = np.pad(pixels, ((0, TILE_PX), (0, TILE_PX), (0, 0)), "edge")
    corners = list(product(range(0, height, TILE_PX), range(0, width, TILE_PX)))
    corners = [corner for index, corner in enumerate(corners) if index != missing]
    tiles = (padded[y : y + TILE_PX, x : x + TILE_PX].copy() for y, x in corners)
    frames = [imagecodecs.jpeg8_encode(tile, 95) for tile in tiles]
    if damaged is not None:
        frames[damaged] = bytes(len(frames[damaged]))
    measures = _item(
        PixelSpacing=[mpp / 1000] * 2, SliceThickness=0.001, SpacingBetweenSlices=0.001
    )
    dataset = _item(
        SOPClassUID=uid.VLWholeSlideMicroscopyImageStorage,
        SOPInstanceUID=uid.generate_uid(),
        **{
            key: uid.generate_uid(entropy_srcs=[key, name])
            for key in ("StudyInstanceUID", "SeriesInstanceUID", "FrameOfReferenceUID")
        },
        DimensionOrganizationType="TILED_FULL" if missing is None else "TILED_SPARSE",
        TotalPixelMatrixColumns=width,
        TotalPixelMatrixRows=height,
        ImagedVolumeWidth=width * mpp / 1000,
        ImagedVolumeHeight=height * mpp / 1000,
        ImagedVolumeDepth=1,
        TotalPixelMatrixFocalPlanes=1,
        NumberOfOpticalPaths=1,
        OpticalPathSequence=[_item(OpticalPathIdentifier="0")],
        Rows=TILE_PX,
        Columns=TILE_PX,
        NumberOfFrames=len(frames),
        SamplesPerPixel=3,
        PhotometricInterpretation=colour,
        PlanarConfiguration=0,
        BitsAllocated=8,
        BitsStored=8,
        HighBit=7,
        PixelRepresentation=0,
        SharedFunctionalGroupsSequence=[_item(PixelMeasuresSequence=[measures])],
        PixelData=encapsulate(frames),
    )
    dataset.update(tags)
    if missing is not None:
        dataset.PerFrameFunctionalGroupsSequence = [_position(x, y) for y, x in corners]
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = uid.JPEGBaseline8Bit
    return dataset


def _position(x_px, y_px):
    place = _item(
        ColumnPositionInTotalImagePixelMatrix=x_px + 1,
        RowPositionInTotalImagePixelMatrix=y_px + 1,
        ZOffsetInSlideCoordinateSystem=0,
    )
    return _item(PlanePositionSlideSequence=[place])
