"""One case of a MIDOG challenge: an input folder in, the organisers' JSON out."""

from mitopipe.midog.job import Answer, answer
from mitopipe.midog.layout import Case, find_case, mounted_model

__all__ = ["Answer", "Case", "answer", "find_case", "mounted_model"]
