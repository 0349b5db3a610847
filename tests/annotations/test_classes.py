"""What class names mean."""

import math

import pytest

from mitopipe.annotations.classes import atypical, meaning


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("lookalike", ["Mitosis-like", "Mitotic-like figure", "mitotic figure like"]),
        (
            "lookalike",
            ["Pseudo-mitosis", "Pseudomitosis", "False mitosis", "false positive mitosis"],
        ),
        ("mitosis", ["Mitosis (likely)", "Non-typical mitosis", "Mitosis: not normal"]),
        ("unknown", ["Equivocal mitosis", "Mitosis, doubtful", "questionable mitosis"]),
    ],
)
def test_a_word_beside_mitosis_can_change_the_class(kind, names):
    assert {meaning(name) for name in names} == {kind}


@pytest.mark.parametrize(
    ("subtype", "names"),
    [
        (1, ["Atypical mitosis", "AbnormalMitosis", "A-typical mitosis", "Atypische Mitose"]),
        (1, ["Non-typical mitosis", "nontypical", "Mitosis: not normal", "not a typical mitosis"]),
        (0, ["Normal mitosis", "typical", "Non-atypical mitosis", "not atypical", "a normal one"]),
        (0, ["Typische Mitose", "Normal mitosis, not atypical"]),
        (math.nan, ["Mitosis", "", "Mitosis (normal or atypical)"]),
    ],
)
def test_a_name_gives_the_subtype(subtype, names):
    assert list(map(atypical, names)) == pytest.approx([subtype] * len(names), nan_ok=True)
