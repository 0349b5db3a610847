"""Random changes of pose, optics and stain, such as another lab and scanner would bring."""

import cv2
import numpy as np

from mitopipe.core.arrays import Floats, Pixels
from mitopipe.core.region import Region, warp
from mitopipe.training.config import MIN_BLUR_UM, Augmentation
from mitopipe.training.pictures import Picture
from mitopipe.training.stains import remix, with_normal

# Optical densities of haematoxylin and eosin (Ruifrok and Johnston, 2001), and their normal.
_STAINS = with_normal(np.array([[0.65, 0.70, 0.29], [0.07, 0.99, 0.11]]))
_UNMIX = np.linalg.inv(_STAINS)
_CELL_RADIUS_UM = 4.5
_SPECK_RADIUS_UM = (0.5, 3)
_BROWN = np.array([-0.5, -0.1, 0.3])
"""How the optical density of melanin and haemosiderin departs from grey."""


def random_pose(rng: np.random.Generator, mpp: float, strength: Augmentation) -> Floats:
    """A 2×2 matrix from output pixels to micrometres: rotated, rescaled and perhaps mirrored."""
    angle, mirror = rng.uniform(0, 2 * np.pi), 1 if rng.random() < 0.5 else -1
    if strength.rotation_degrees < 180:
        # A half turn and the mirror make the two flips; what is left of the angle gives the tilt.
        half_turns, rest = divmod(angle, np.pi)
        angle = half_turns * np.pi + np.radians(strength.rotation_degrees) * (2 * rest / np.pi - 1)
    cos, sin = np.cos(angle), np.sin(angle)
    scale = mpp * np.exp(strength.scale * (rng.uniform(-1.5, 1.5) + rng.uniform(-0.5, 0.5, 2)))
    return np.array([[cos, -sin * mirror], [sin, cos * mirror]]) * scale


def posed_crop(
    picture: Picture,
    centre_um: Floats,
    pose: Floats,
    size_px: tuple[int, int],
    edge_um: Floats | None = None,
) -> Pixels:
    """The crop around a centre, as seen through a pose.

    `edge_um` is a step along one axis, from the centre to where the image is made to end.
    """
    region = picture.near(centre_um, (np.abs(pose) @ size_px).max() / 2)
    if edge_um is not None:
        region = _ending_at(region, centre_um, edge_um)
    first_um = centre_um + pose @ (0.5 - np.divide(size_px, 2))
    step = pose / np.reshape(region.frame.spacing_um, (2, 1))
    return warp(region.pixels, np.column_stack([step, region.frame.to_px(first_um) - 0.5]), size_px)


def random_edge(rng: np.random.Generator, nearest_um: float, furthest_um: float) -> Floats:
    """An `edge_um` on any of the four sides."""
    distance_um = rng.uniform(nearest_um, furthest_um)
    return np.roll([rng.choice([-1, 1]) * distance_um, 0], rng.integers(2))


def _ending_at(region: Region, centre_um: Floats, edge_um: Floats) -> Region:
    size_px = np.array(region.pixels.shape[1::-1])
    cut_px = region.frame.to_px(centre_um + edge_um).astype(int)
    left, top = np.where(edge_um < 0, np.clip(cut_px, 0, size_px - 1), 0)
    right, bottom = np.where(edge_um > 0, np.clip(cut_px, 1, size_px), size_px)
    return Region(region.pixels[top:bottom, left:right], region.frame.shifted(left, top))


def with_specks(rng: np.random.Generator, crop: Pixels, mpp: float) -> Pixels:
    """With grains of black or brown pigment, which leave the cell in the middle clear.

    Pigment lies mostly on images without mitoses. A network that sees it only there rejects
    every cell near it.
    """
    cover, half_um = np.zeros(crop.shape[:2], np.float32), len(crop) * mpp / 2
    for _ in range(rng.integers(1, 4)):
        radius_um, angle = rng.uniform(*_SPECK_RADIUS_UM), rng.uniform(0, 2 * np.pi)
        away_um = _CELL_RADIUS_UM + radius_um + rng.uniform(0, half_um / 2)
        centre_um = half_um + away_um * np.array([np.cos(angle), np.sin(angle)])
        for grain in range(rng.integers(1, 6)):
            shift_um = rng.uniform(-0.6, 0.6, 2) * radius_um * bool(grain)
            grain_px = radius_um / mpp * rng.uniform(*((0.2, 0.6) if grain else (0.5, 1)))
            cv2.circle(cover, ((centre_um + shift_um) / mpp).astype(int), round(grain_px), 1, -1)
    density = rng.uniform(0.8, 3.5) * (1 + rng.random() * _BROWN)
    light = np.exp(-cv2.GaussianBlur(cover, (0, 0), 0.25 / mpp)[..., None] * density)
    return (crop * light).astype(np.uint8)


def vary_appearance(
    rng: np.random.Generator, image: Pixels, mpp: float, strength: Augmentation
) -> Pixels:
    """Restain, then perhaps blur or sharpen, then perhaps compress."""
    varied = _restain(rng, image, strength.stain)
    if rng.random() < strength.blur:
        blurred = cv2.GaussianBlur(varied, (0, 0), rng.uniform(MIN_BLUR_UM, strength.blur_um) / mpp)
        sharpness = 0 if rng.random() < 0.7 else rng.uniform(1.3, 2)
        varied = np.asarray(cv2.addWeighted(varied, sharpness, blurred, 1 - sharpness, 0), np.uint8)
    if rng.random() < strength.jpeg:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(strength.jpeg_quality, 96))]
        encoded = cv2.imencode(".jpg", cv2.cvtColor(varied, cv2.COLOR_RGB2BGR), quality)[1]
        varied = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB), np.uint8)
    return varied


def _restain(rng: np.random.Generator, image: Pixels, strength: float) -> Pixels:
    """Change each stain's amount and colour, the lamp and the contrast, in optical density."""
    amounts = np.exp(strength * (rng.uniform(-1, 1) + rng.uniform(-1.4, 1.4, (3, 1))))
    stains = amounts * (_STAINS + strength * rng.normal(0, 0.25, (3, 3)))
    lamp = strength * (rng.normal(0, 0.2) + rng.normal(0, 0.08, 3))
    return remix(image, _UNMIX @ stains, lamp, np.exp(strength * rng.uniform(-1, 1)))
