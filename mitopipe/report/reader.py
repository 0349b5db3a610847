"""The files that a recount needs both to plan its work and to do it."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from mitopipe.report.corrections import CorrectionsFile
from mitopipe.report.history import History, read_history
from mitopipe.results.review import HISTORY


class Reader:
    """Parses each once for one command."""

    def __init__(self) -> None:
        self.corrections = cache(CorrectionsFile.read)
        self._history = cache(lambda folder, _: read_history(folder))

    def history(self, folder: Path) -> History:
        """Read anew if another run has written it since, as it may until the slide is locked."""
        version = None
        with suppress(OSError):
            status = (folder / HISTORY).stat()
            version = status.st_ino, status.st_size, status.st_mtime_ns
        return self._history(folder, version)
