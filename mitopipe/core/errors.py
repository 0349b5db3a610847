"""The errors that mitopipe raises. Each message names the file, the cause and the remedy."""


class MitopipeError(Exception):
    """The root of all errors that bad input can cause."""


class SlideError(MitopipeError):
    """A slide cannot be opened, read or trusted."""


class StainError(SlideError):
    """A slide does not look like bright-field H&E."""


class ModelError(MitopipeError):
    """A model bundle is missing, damaged or cannot run here."""


class GraphError(ModelError):
    """A network cannot run at all, so no slide is to blame."""


class SettingsError(MitopipeError):
    """An option or a config file is wrong."""


class TableError(MitopipeError):
    """A table of labels, predictions or images is unreadable or ambiguous."""


class ResultError(MitopipeError):
    """A result folder cannot be read or written."""


def first_line(error: BaseException) -> str:
    """What a library says went wrong, without its advice or traceback."""
    return str(error).partition("\n")[0]
