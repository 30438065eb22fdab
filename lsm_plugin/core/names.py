"""Matches, lists and makes unique the names of factors, classes and fields."""

from collections import Counter
from collections.abc import Iterable, Sequence


def _comparison_key(name: str) -> str:
    return ",".join(part.strip() for part in name.split(",")).casefold()


def match_names(text: str, known: Iterable[str]) -> tuple[list[str], list[str]]:
    """Split comma-separated text into the known names that it lists, and the unknown ones.

    Case is ignored where that is unambiguous, and a known name may itself hold commas.
    """
    known_names = list(known)
    by_key = {_comparison_key(name): name for name in known_names}
    pieces = [piece.strip() for piece in text.split(",") if piece.strip()]
    matched, unknown = [], []
    while pieces:
        # The longest run of pieces comes first, for names such as 'Sand, gravel'.
        for length in range(len(pieces), 0, -1):
            typed = ", ".join(pieces[:length])
            if _comparison_key(typed) in by_key:
                matched.append(typed if typed in known_names else by_key[_comparison_key(typed)])
                break
        else:
            unknown.append(pieces[0])
        pieces = pieces[length:]
    return list(dict.fromkeys(matched)), unknown


def unify_case(names: Sequence[str]) -> list[str]:
    """Give names that differ only in case their commonest spelling."""
    counts = Counter(names)
    commonest_last = sorted(counts, key=lambda name: (counts[name], name))
    spellings = {name.casefold(): name for name in commonest_last}
    return [spellings[name.casefold()] for name in names]


def unused_name(name: str, taken: Iterable[str]) -> str:
    """Return `name`, or else the first of `name_2`, `name_3`... not taken, ignoring case."""
    keys = {other.casefold() for other in taken}
    candidate, number = name, 1
    while candidate.casefold() in keys:
        number += 1
        candidate = f"{name}_{number}"
    return candidate


def quote_names(names: Iterable[object], most: int = 40) -> str:
    """Quote names for a message, as "'a', 'b'", with an ellipsis for those beyond `most`."""
    quoted = [f"'{name}'" for name in names]
    return ", ".join(quoted[:most] + ["…"] * (len(quoted) > most)) or "none"
