"""What a result is about, so that no map is lent the test of another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from .language import tr


@dataclass(frozen=True, kw_only=True)
class Subject:
    """The model, ground, scenario and classes that a result was measured on.

    Each is identified by its content, never by a file's name. A field is None where the result
    does not depend on it: a model's accuracy, for one, holds whatever the class breaks.
    """

    model: str | None = None
    """A digest of the trained model; empty for a map from another program."""
    factors: list[str] | None = None
    """The names of the model's factors."""
    samples: str | None = None
    """A digest of the model's labelled cells."""
    grid: str | None = None
    """A digest of where the cells lie."""
    ground: str | None = None
    """A digest of the grid and the factors' values; or, without a model, of the map's own."""
    on_training_ground: bool | None = None
    """Whether the factors are those that the model was trained and cross-validated on."""
    scenario: str | None = None
    """The changes made to the factors, in the user's words; empty for the ground as it is."""
    breaks: str | None = None
    """The four class breaks, comma-separated."""
    admitted: list[str] = field(default_factory=list)
    """Factors that the leakage guard would refuse, and that an expert let into the model."""

    def difference_from(self, other: Subject) -> str:
        """The first of 'model', 'scenario', 'ground' and 'breaks' that differs; or ''."""

        def differs(*names: str) -> bool:
            pairs = [(getattr(self, name), getattr(other, name)) for name in names]
            return any(None not in pair and pair[0] != pair[1] for pair in pairs)

        if differs("model", "samples"):
            return "model"
        if differs("scenario"):
            return "scenario"
        # An audit or a sampling has no model, and is known by its grid alone.
        if differs("ground", "on_training_ground") or (
            None in (self.model, other.model) and differs("grid")
        ):
            return "ground"
        return "breaks" if differs("breaks") else ""

    def with_breaks(self, breaks: Sequence[float]) -> Subject:
        return replace(self, breaks=",".join(map(str, breaks)))

    def with_classes(self, classes: Subject) -> Subject:
        """That of a result on both a map and some classes, which may not be its own."""
        foreign = replace(self, breaks=None).difference_from(classes)
        return replace(self, breaks=f"those of {classes.ground}" if foreign else classes.breaks)

    def notices(self) -> list[str]:
        """What must stand above any verdict on this subject, and on its printed map."""
        return [*filter(None, [self.scenario_notice()]), *map(admission_notice, self.admitted)]

    def scenario_notice(self) -> str:
        """The sentence that goes with a scenario map wherever it appears; empty for any other."""
        if not self.scenario:
            return ""
        return tr(
            "Scenario: {changes}. This map shows an imagined case, not the ground as it is.",
            changes=self.scenario,
        )


def admission_notice(factor: str) -> str:
    """The sentence that goes with a model into which an expert let a suspect factor."""
    return tr(
        "'{factor}' seems to show the landslides themselves, and was admitted as a factor by "
        "hand. If it does show them, the accuracy is overstated.",
        factor=factor,
    )
