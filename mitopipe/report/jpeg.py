"""Pictures inside a page."""

import base64

import cv2

from mitopipe.core.arrays import Pixels

_PREFIX = "data:image/jpeg;base64,"


def jpeg_url(pixels: Pixels, quality: int = 85) -> str:
    """A `data:` URL that holds the picture."""
    return url_of(encode_jpeg(pixels, quality))


def encode_jpeg(pixels: Pixels, quality: int) -> bytes:
    bgr = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", bgr, (cv2.IMWRITE_JPEG_QUALITY, quality))[1].tobytes()


def url_of(jpeg: bytes) -> str:
    return _PREFIX + base64.b64encode(jpeg).decode()
