"""The works that a report cites. One that a single section cites is named in that section."""

from __future__ import annotations

EMILIA_ROMAGNA_STUDY = (
    "Independent Multi-Sensor Validation of Machine-Learning Landslide Susceptibility: "
    "Footprint Construction Decides the Verdict—May 2023 Emilia-Romagna Event."
)


class Bibliography:
    """Numbers works in the order in which they are first cited."""

    def __init__(self) -> None:
        self.works: list[str] = []

    def cite(self, work: str) -> str:
        """Return the mark for a work, such as "[2]", and list the work if it is new."""
        if work not in self.works:
            self.works.append(work)
        return f"[{self.works.index(work) + 1}]"
