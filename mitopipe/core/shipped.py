"""The models and configs that come with the package."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "models").is_dir() else _PACKAGE.parent  # a wheel, or a checkout

DEFAULT_MODEL = _ROOT / "models" / "default"
CONFIGS = _ROOT / "configs"
