"""What another scanner or lab would do to a picture. None of it is the training's own code."""

import cv2
import numpy as np

# Optical densities of haematoxylin, eosin and the rest (Ruifrok and Johnston, 2001).
STAINS = np.array([[0.65, 0.70, 0.29], [0.07, 0.99, 0.11], [0.27, 0.57, 0.78]])


def halved(pixels: np.ndarray) -> np.ndarray:
    return cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def blurred(pixels: np.ndarray, sigma_px: float = 1) -> np.ndarray:
    return cv2.GaussianBlur(pixels, (0, 0), sigma_px)


def compressed(pixels: np.ndarray, quality: int = 50) -> np.ndarray:
    encoded = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB)


def restained(pixels: np.ndarray, haematoxylin: float, eosin: float) -> np.ndarray:
    mix = np.linalg.inv(STAINS) @ np.diag([haematoxylin, eosin, 1]) @ STAINS
    density = cv2.transform(-np.log((pixels + np.float32(1)) / 256), mix.T)
    return (256 * np.exp(-density) - 1).round().clip(0, 255).astype(np.uint8)


CHANGES = {
    "halved in resolution": halved,
    "blurred by 1 px": blurred,
    "JPEG quality 50": compressed,
    "haematoxylin ×1.25, eosin ×0.75": lambda pixels: restained(pixels, 1.25, 0.75),
    "haematoxylin ×0.75, eosin ×1.25": lambda pixels: restained(pixels, 0.75, 1.25),
}
