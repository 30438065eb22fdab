"""One thing that an audit found."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Finding:
    """A problem or a note about the inputs. Its field names are keys in results files."""

    check: str
    """'leak', 'scars', 'lost', 'duplicates', 'small', 'unmapped', 'roads', 'gaps', 'constant' or
    'collinear'."""
    serious: bool
    """Whether it is likely to distort the map or to inflate its accuracy."""
    text: str
    """What was found, in the user's language."""
    remedy: str
    factor: str = ""
    """For leaks and scars, the factor's name."""
