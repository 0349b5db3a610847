"""The second stage: a closer look at each candidate."""

from mitopipe.classification.crops import classify

__all__ = ["classify"]
