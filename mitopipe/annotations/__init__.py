"""Readers for labels and tables that come from outside."""

from mitopipe.annotations.corpus import LabelledImage, read_corpus
from mitopipe.annotations.points import Points, read_points, slide_name
from mitopipe.annotations.table import Table, read_table

__all__ = [
    "LabelledImage",
    "Points",
    "Table",
    "read_corpus",
    "read_points",
    "read_table",
    "slide_name",
]
