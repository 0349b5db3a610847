"""The one place where the stages are connected."""

from mitopipe.pipeline.run import Pipeline

__all__ = ["Pipeline"]
