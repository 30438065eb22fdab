"""Identifies what a result is about, so that no map is credited with the test of another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from .language import tr


@dataclass(frozen=True, kw_only=True)
class Subject:
    """The model, ground, scenario and classes that a result was measured on.

    Each is identified by its content, never by a file's name. A field is None where the result
    does not depend on it: a model's accuracy, for one, holds whatever the class breaks. The field
    names are keys in results files and raster metadata.
    """

    model: str | None = None
    """A hash of the trained model; empty for a map from another program."""
    factors: list[str] | None = None
    """The names of the model's factors."""
    samples: str | None = None
    """A hash of the model's labelled cells."""
    grid: str | None = None
    """A hash of where the cells lie."""
    ground: str | None = None
    """A hash of the grid and the factors' values; or, without a model, of the map's own."""
    on_training_ground: bool | None = None
    """Whether the factors are those that the model was trained and cross-validated on."""
    scenario: str | None = None
    """The changes made to the factors, in the user's words; empty for the ground as it is."""
    breaks: str | None = None
    """The four class breaks, comma-separated."""
    admitted: list[str] = field(default_factory=list)
    """Factors that the leakage guard would refuse, and that an expert let into the model."""

    def difference_from(self, other: Subject) -> str:
        """Name the first of 'model', 'scenario', 'ground' and 'breaks' that differs, or return ''.

        A field that is None on either side is no difference.
        """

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
        """Return the subject of this map once it is classified at these breaks."""
        return replace(self, breaks=",".join(map(str, breaks)))

    def with_classes(self, classes: Subject) -> Subject:
        """Return the subject of a result that uses both this map and a raster of classes.

        If the classes were made from another map, `breaks` names that map instead, so that the
        result matches none of this map's own classifications.
        """
        are_foreign = replace(self, breaks=None).difference_from(classes)
        return replace(self, breaks=f"those of {classes.ground}" if are_foreign else classes.breaks)

    def notices(self) -> list[str]:
        """Return the caveats that must stand above any verdict, and on the printed map."""
        return [*filter(None, [self.scenario_notice()]), *map(admission_notice, self.admitted)]

    def scenario_notice(self) -> str:
        """Return the sentence that goes with a scenario map everywhere; '' for any other map."""
        if not self.scenario:
            return ""
        return tr(
            "Scenario: {changes}. This map shows an imagined case, not the ground as it is.",
            changes=self.scenario,
        )


def admission_notice(factor: str) -> str:
    """Return the caveat for a model with a factor that the leakage guard would have refused."""
    return tr(
        "'{factor}' seems to show the landslides themselves, and was admitted as a factor by "
        "hand. If it does show them, the accuracy is overstated.",
        factor=factor,
    )
