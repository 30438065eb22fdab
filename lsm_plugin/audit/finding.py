"""One thing that an audit found."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    check: str
    serious: bool
    """Likely to bend the map or flatter its accuracy."""
    text: str
    remedy: str
    factor: str = ""
    """The one that it is about, for leaks and scars."""
