"""Merging of views, stages and tiles into one point per cell."""

from mitopipe.fusion.scores import combine_scores
from mitopipe.fusion.suppression import suppress
from mitopipe.fusion.views import fuse_views

__all__ = ["combine_scores", "fuse_views", "suppress"]
