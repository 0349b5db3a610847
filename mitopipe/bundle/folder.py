"""A model bundle: a manifest, and the files whose checksums it lists."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from mitopipe.bundle.manifest import FORMAT_VERSION, Manifest
from mitopipe.core.errors import ModelError
from mitopipe.core.files import write_atomically
from mitopipe.core.settings import explain

MANIFEST = "manifest.json"


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest
    unsaved: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    """Files that `save` has yet to write. They can be read, so a change can be tried first."""

    @classmethod
    def open(cls, folder: Path) -> "Bundle":
        path = folder / MANIFEST
        try:
            values = json.loads(path.read_bytes())
            if values["format_version"] > FORMAT_VERSION:
                raise ModelError(f"{path}: written by a newer mitopipe. Upgrade mitopipe.")
            return cls(folder, Manifest.model_validate(values))
        except (OSError, ValueError, LookupError, TypeError) as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            raise ModelError(
                f"{path}: not a model manifest ({cause}). Give a folder from `mitopipe train`."
            ) from None

    @property
    def sha256(self) -> str:
        """Changes with any weight or graph, and with whatever else decides a score."""
        deciding = {"files", "detector", "classifier", "calibration"}
        values = self.manifest.model_dump(include=deciding, exclude_defaults=True)
        return _sha256(json.dumps(values, sort_keys=True).encode())

    def read(self, name: str) -> bytes:
        """A file's content, checked against the manifest."""
        path = self.folder / name
        remedy = "Copy the model folder again"
        if not name.endswith(".safetensors"):
            remedy += ", or rebuild its graphs with `mitopipe export`"
        try:
            content = self.unsaved[name] if name in self.unsaved else path.read_bytes()
        except OSError as error:
            raise ModelError(f"{path}: {error.strerror}. {remedy}.") from None
        if _sha256(content) != self.manifest.files.get(name):
            raise ModelError(f"{path}: its checksum is not the one in {MANIFEST}. {remedy}.")
        return content

    def with_files(self, files: Mapping[str, bytes]) -> "Bundle":
        checksums = self.manifest.files | {name: _sha256(data) for name, data in files.items()}
        manifest = self.manifest.model_copy(update={"files": checksums})
        return Bundle(self.folder, manifest, {**self.unsaved, **files})

    def save(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        for name, content in self.unsaved.items():
            write_atomically(self.folder / name, content)
        write_atomically(self.folder / MANIFEST, self.manifest.model_dump_json(indent=2) + "\n")


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
