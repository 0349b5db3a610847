"""Reading a file from outside, so that whatever is wrong with it becomes one clear error."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mitopipe.core.errors import TableError


@contextmanager
def parsing(path: Path, form: str, *errors: type[Exception]) -> Iterator[None]:
    """Blame the file for any failure to take it apart as `form`."""
    errors += (ValueError, TypeError, LookupError, AttributeError, RecursionError)
    try:
        yield
    except OSError as error:
        raise TableError(f"{path}: {error.strerror}. Give the path of a readable file.") from error
    except errors as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error).strip()[:200]
        raise TableError(
            f"{path}: this is not valid {form} ({cause}). Export or copy it again."
        ) from error


def read_json(path: Path) -> Any:
    with parsing(path, "JSON"):
        return json.loads(path.read_bytes())
