"""The classic baseline: blobs in the blue-ratio image."""

import cv2
import numpy as np
from skimage.feature import blob_dog

MPP = 0.5


def find_blobs(pixels: np.ndarray, mpp: float) -> np.ndarray:
    """Rows of x and y in µm, and a score: the blue ratio over the image's 99th percentile."""
    small = cv2.resize(pixels, None, fx=mpp / MPP, fy=mpp / MPP, interpolation=cv2.INTER_AREA)
    red, green, blue = np.moveaxis(small.astype(np.float32), 2, 0)
    ratio = 100 * blue / (1 + red + green) * 256 / (1 + red + green + blue)
    ratio /= np.percentile(ratio, 99)
    y, x, _ = blob_dog(ratio, min_sigma=3, max_sigma=8, threshold=0.08).astype(int).T
    score = cv2.GaussianBlur(ratio, (0, 0), 3)[y, x]
    return np.column_stack([(x + 0.5) * MPP, (y + 0.5) * MPP, score / (1 + score)])
