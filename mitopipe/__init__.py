"""Find and count mitotic figures in H&E whole-slide images."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mitopipe.annotations import read_labels
    from mitopipe.core.errors import MitopipeError
    from mitopipe.pipeline import Pipeline
    from mitopipe.results import Result
    from mitopipe.scoring import score
    from mitopipe.slides import Slide, open_slide

__all__ = ["MitopipeError", "Pipeline", "Result", "Slide", "open_slide", "read_labels", "score"]

_HOMES = {
    "MitopipeError": "core.errors",
    "Pipeline": "pipeline",
    "Result": "results",
    "Slide": "slides",
    "open_slide": "slides",
    "read_labels": "annotations",
    "score": "scoring",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `mitopipe --help` starts at once."""
    if name == "__version__":
        return import_module("importlib.metadata").version("mitopipe")
    if name not in _HOMES:
        raise AttributeError(f"module 'mitopipe' has no attribute {name!r}")
    return getattr(import_module(f"mitopipe.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
