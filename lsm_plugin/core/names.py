"""Names as users type them."""

from collections import Counter
from collections.abc import Iterable, Sequence


def _key(name: str) -> str:
    return ",".join(part.strip() for part in name.split(",")).casefold()


def match_names(text: str, known: Iterable[str]) -> tuple[list[str], list[str]]:
    """Split comma-separated text into the known names that it lists, and the unknown ones.

    Case is ignored where that is unambiguous, and a known name may itself hold commas.
    """
    exact = list(known)
    by_key = {_key(name): name for name in exact}
    parts = [part.strip() for part in text.split(",") if part.strip()]
    found, unknown = [], []
    while parts:
        for length in range(len(parts), 0, -1):
            typed = ", ".join(parts[:length])
            if _key(typed) in by_key:
                found.append(typed if typed in exact else by_key[_key(typed)])
                break
        else:
            unknown.append(parts[0])
        parts = parts[length:]
    return list(dict.fromkeys(found)), unknown


def spelt_alike(names: Sequence[str]) -> list[str]:
    """Names that differ only in case take their commonest spelling."""
    ranked = sorted(Counter(names).items(), key=lambda each: each[::-1])
    spellings = {name.casefold(): name for name, _ in ranked}
    return [spellings[name.casefold()] for name in names]


def unused_name(name: str, taken: Iterable[str]) -> str:
    """`name`, or `name_2`, `name_3` and so on if it is taken, in any case."""
    keys = {other.casefold() for other in taken}
    candidate, number = name, 1
    while candidate.casefold() in keys:
        number += 1
        candidate = f"{name}_{number}"
    return candidate


def listed(names: Iterable[object], most: int = 40) -> str:
    quoted = [f"'{name}'" for name in names]
    return ", ".join(quoted[:most] + ["…"] * (len(quoted) > most)) or "none"
