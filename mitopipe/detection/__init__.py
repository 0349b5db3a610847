"""The first stage: candidates from a tile."""

from mitopipe.detection.yolo import propose

__all__ = ["propose"]
