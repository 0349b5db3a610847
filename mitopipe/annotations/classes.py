"""What the class names that people give to cells and outlines mean."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal
from unicodedata import normalize

Meaning = Literal["mitosis", "lookalike", "complete", "include", "exclude", "unknown"]
Classes = Mapping[str, str]
"""A user's own meanings, by class name."""

SUBTYPES = ("normal", "atypical")
OWN_MEANINGS = ("mitosis", *SUBTYPES, "lookalike", "complete", "exclude", "other")

_NOT = r"\b(non|not|no|kein\w*|nicht) ?(an? )?"
_TUMOUR = r"(tumou?r|cancer|carcinom|malign|neoplas|metasta|invasive|lesion)"
_AREA = r"(hot ?spot|region|roi|area)"
_FLAW = (
    r"(necro|art[ei]fact|fold|blur|out of focus|stroma"
    r"|(ink|pen|normal|benign|fat|adipose|background|immune cells|holes?)\b)"
)
_WITHOUT = r"\b(without|w o|excl|excluding|except|minus|outside( of)?) "
_PATTERNS: tuple[tuple[Meaning, str], ...] = (
    ("exclude", r"\b(exclu|ignor|omit|skip)"),
    ("lookalike", rf"{_NOT}(mito|mfs?\b)|mito.*\b(negative|false)|look ?a ?like"),
    ("lookalike", r"impost[eo]r|hard ?negative|reject|near miss|mimic"),
    ("lookalike", r"(pseudo ?|\bfalse (positive )?)mito|\bmito\w* (figure )?like\b"),
    ("complete", r"\b(complete|reviewed|exhaustive)"),
    ("mitosis", rf"^(?!.*\b{_AREA}).*\b(mito(s[ie]|tic)|mfs?\b)"),
    ("exclude", rf"({_NOT}|{_WITHOUT})({_TUMOUR}|{_AREA})|{_TUMOUR} free\b|\b{_FLAW}"),
    ("include", rf"\b(includ|{_AREA}|tissue|annotation|{_TUMOUR})"),
)
_QUALIFIER = re.compile(
    rf"(?<=\w) {_WITHOUT}{_FLAW}.*|{_NOT}{_FLAW}\w*|\b{_FLAW}\w* free\b|stromal (?=tumou?r|sarcoma)"
)
"""Words that do not say what is outlined, as in `Tumour without necrosis` or `Stromal tumour`."""
_DOUBT = re.compile(
    rf"{_NOT}(complete|reviewed)|\b(ambiguous|uncertain|unsure|possible|maybe|doubtful|equivocal)"
    r"|\bquestionable"
)
_SUBTYPE = re.compile(r"\b(?P<no>(non|not|nicht|un) ?(an? )?)?(?P<a>ab?)?(typi(cal|sch)|normal)")


@lru_cache(maxsize=1024)
def meaning(name: str) -> Meaning:
    """What a class stands for, from the words in its name. No class at all means `include`.

    >>> [meaning(name) for name in ("Mitose", "Nonmitosis", "Tumor", "Ignore*", "Granulocyte")]
    ['mitosis', 'lookalike', 'include', 'exclude', 'unknown']
    """
    words = _words(name)
    if not words:
        return "include"
    if _DOUBT.search(words):
        return "unknown"
    words = _QUALIFIER.sub("", words)
    return next((kind for kind, pattern in _PATTERNS if re.search(pattern, words)), "unknown")


def atypical(name: str) -> float:
    """1 or 0 if the name of a mitosis's class gives its subtype, else NaN."""
    words = _words(re.sub(r"(?i)\ba-(?=typ)", "a", name))
    said = {bool(word["no"]) != bool(word["a"]) for word in _SUBTYPE.finditer(words)}
    return float(said.pop()) if len(said) == 1 else float("nan")


def _words(name: str) -> str:
    name = normalize("NFKC", name)
    return re.sub(r"[\W_]+", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()).strip()
