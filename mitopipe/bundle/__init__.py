"""Models on disk."""

from mitopipe.bundle.folder import Bundle
from mitopipe.bundle.manifest import Manifest

__all__ = ["Bundle", "Manifest"]
