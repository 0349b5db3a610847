"""The models and configs that come with the package."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "models").is_dir() else _PACKAGE.parent  # a wheel, or a checkout

DEFAULT_MODEL = _ROOT / "models" / "default"
CONFIGS = _ROOT / "configs"


def config_file(path: Path) -> Path:
    """The file itself or, for a bare name such as `accurate`, the shipped one."""
    shipped = CONFIGS / f"{path.name}.yaml"
    return shipped if len(path.parts) == 1 and not path.is_file() and shipped.is_file() else path
