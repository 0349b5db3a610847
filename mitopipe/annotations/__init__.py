"""Readers for labels, regions and tables that come from outside."""

from mitopipe.annotations.corpus import read_corpus
from mitopipe.annotations.labelled import LabelledImage
from mitopipe.annotations.labels import read_labels
from mitopipe.annotations.names import slide_name
from mitopipe.annotations.points import Points, read_points
from mitopipe.annotations.regions import read_regions
from mitopipe.annotations.shapes import SHAPE_SUFFIXES, Shape, read_shapes
from mitopipe.annotations.table import Table, read_table

__all__ = [
    "SHAPE_SUFFIXES",
    "LabelledImage",
    "Points",
    "Shape",
    "Table",
    "read_corpus",
    "read_labels",
    "read_points",
    "read_regions",
    "read_shapes",
    "read_table",
    "slide_name",
]
