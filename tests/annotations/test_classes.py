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


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("exclude", ["Exclude (doubtful)", "Ignore - uncertain", "Do not include", "Don't count"]),
        ("exclude", ["Tumor: Fold", "Tumour-associated stroma", "Area with necrosis", "Ignore*"]),
        ("include", ["Include stroma", "Include (viable, little necrosis)", "Include, uncertain"]),
        ("include", ["Region 2", "Region of interest", "Whole tissue", "Tumor area", "My ROI?"]),
        ("mixed", ["Tumor with necrosis", "Non-invasive carcinoma", "Benign tumor"]),
        ("mixed", ["Tumor + stroma", "Stroma and tumour", "Normal next to tumour"]),
        ("mixed", ["Tumour (necrosis excluded)"]),
        ("some_area", ["Healthy tissue", "Hemorrhagic area", "Area of bleeding"]),
        ("lookalike", ["Mitosis FP", "Wrong mitosis", "Mitosis: No"]),
        ("unknown", ["Mitosis?", "Mitosis (false negative)", "Not reviewed"]),
    ],
)
def test_an_order_wins_and_a_contradiction_is_not_guessed(kind, names):
    assert {name: meaning(name) for name in names} == dict.fromkeys(names, kind)
