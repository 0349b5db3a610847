"""The checks that a user may overrule for a slide."""

from collections.abc import Iterable
from typing import Literal, get_args

from mitopipe.core.errors import SettingsError

Check = Literal["stain", "pen", "focus", "scale"]
CHECKS: tuple[Check, ...] = get_args(Check)


def known_checks(names: str | Iterable[str]) -> tuple[Check, ...]:
    """Each named check once, in a fixed order, or `SettingsError`.

    >>> known_checks(["Focus", "stain", "focus"])
    ('stain', 'focus')
    """
    given = {name.strip().lower() for name in ([names] if isinstance(names, str) else names)}
    if unknown := sorted(given.difference(CHECKS)):
        raise SettingsError(
            f"There is no check named {unknown[0]!r} to overrule. Choose from {', '.join(CHECKS)}."
        )
    return tuple(check for check in CHECKS if check in given)
