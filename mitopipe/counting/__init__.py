"""From points to the counts that pathologists report."""

from mitopipe.counting.hotspot import find_hotspot, find_hotspots

__all__ = ["find_hotspot", "find_hotspots"]
