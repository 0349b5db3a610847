"""What the class names that people give to cells and outlines mean."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal
from unicodedata import normalize

Meaning = Literal[
    "mitosis", "lookalike", "complete", "include", "exclude", "some_area", "mixed", "unknown"
]
"""`some_area` is such as `Healthy tissue`. `mixed` names both tumour and something to leave out."""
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
_LEFT_OUT = (
    rf"({_NOT}|{_WITHOUT})({_TUMOUR}|{_AREA})|{_TUMOUR} free\b|necrotic {_TUMOUR}"
    rf"|({_TUMOUR}\w* (associated )?|\b){_FLAW}"
)
_DOUBT = (
    rf"{_NOT}(complete|reviewed)|\bfalse ?neg"
    r"|\b(ambiguous|uncertain|unsure|possible|maybe|doubtful|equivocal|questionable)"
)
_PATTERNS: tuple[tuple[Meaning, str], ...] = (
    ("mixed", rf"{_TUMOUR}.*\b{_FLAW}.*\b(excluded|ignored|omitted)"),
    ("exclude", rf"^((?!\binclud).)*(\b(exclu|ignor|omit|skip)|({_NOT}|\bdon t )(includ|count))"),
    ("include", r"^(?!.*\b(mito|mfs?\b|complete|reviewed)).*\binclude\b"),
    ("unknown", _DOUBT),
    ("lookalike", rf"{_NOT}(mito|mfs?\b)|mito.*\b(negative|false|fp\b|wrong|no$)|look ?a ?like"),
    ("lookalike", r"impost[eo]r|hard ?negative|reject|near miss|mimic"),
    ("lookalike", r"(pseudo ?|\b(false( positive)?|fp|wrong) )mito|\bmito\w* (figure )?like\b"),
    ("complete", r"\b(complete|reviewed|exhaustive)"),
    ("mitosis", rf"^(?!.*\b{_AREA}).*\b(mito(s[ie]|tic)|mfs?\b)"),
)
"""The first that fits decides. A name that fits none is read by `_of_outline`."""
_PLAIN_AREA = r"\b(whole|all|viable|selected|count\w*|analys\w*|spot|roi) (tissue|area|region)"
_QUALIFIER = re.compile(
    rf"(?<=\w) {_WITHOUT}{_FLAW}.*|{_NOT}{_FLAW}\w*|\b{_FLAW}\w* free\b|stromal (?=tumou?r|sarcoma)"
)
"""Words that do not say what is outlined, as in `Tumour without necrosis` or `Stromal tumour`."""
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
    words = _QUALIFIER.sub("", words)
    kinds = (kind for kind, pattern in _PATTERNS if re.search(pattern, words))
    return next(kinds, None) or _of_outline(words)


def _of_outline(words: str) -> Meaning:
    rest, left_out = re.subn(_LEFT_OUT, "", words)
    names_tumour = re.search(rf"\b{_TUMOUR}", rest)
    if left_out:
        return "mixed" if names_tumour else "exclude"
    if names_tumour or re.search(rf"\binclud|{_PLAIN_AREA}", words):
        return "include"
    if re.search(r"\w (tissue|area|region)|^(tissue|area|region)s? (of|with) (?!interest)", words):
        return "some_area"
    return "include" if re.search(rf"\b({_AREA}|tissue|annotation)", words) else "unknown"


def own_meaning(name: str, classes: Classes) -> str:
    """The user's, if they gave one."""
    own = classes.get(name.casefold())
    return "mitosis" if own in SUBTYPES else own or meaning(name)


def own_subtype(name: str, classes: Classes) -> float:
    own = classes.get(name.casefold())
    return atypical(own if own in SUBTYPES else name)


def atypical(name: str) -> float:
    """1 or 0 if the name of a mitosis's class gives its subtype, else NaN."""
    words = _words(re.sub(r"(?i)\ba-(?=typ)", "a", name))
    said = {bool(word["no"]) != bool(word["a"]) for word in _SUBTYPE.finditer(words)}
    return float(said.pop()) if len(said) == 1 else float("nan")


def _words(name: str) -> str:
    name = re.sub(r"[+&]", " and ", normalize("NFKC", name))
    name = re.sub(r"(?i)(mito.*|\bmfs?\W*)\?", r"\1 maybe ", name)
    return re.sub(r"[\W_]+", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()).strip()
