"""What the values in one band of a raster mean."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from . import quantities
from .quantities import Quantity

Kind = Literal["continuous", "categorical", "circular"]
"""Whether values are amounts, class codes, or directions in degrees clockwise from north."""
Role = Literal["conditioning", "trigger"]
"""Whether a factor describes the lasting state of the terrain, or one storm or earthquake."""
RESULT_ROLE = "validation"
"""The role that files store for a result, which is any band that may not be a factor."""

FLAT = -1.0
"""The value of a circular band where there is no direction."""
COMPASS = (
    "North",
    "North-east",
    "East",
    "South-east",
    "South",
    "South-west",
    "West",
    "North-west",
)
MAX_CLASSES = 1000  # in one categorical factor
MAX_CODE = 2**24  # the largest class code; float32 holds every whole number up to here


@dataclass(frozen=True)
class Band:
    """The description of one band: what its values mean and where they came from.

    It holds no cells. It is stored in every output (see `band_metadata`), so that a later
    algorithm knows how to resample, encode and draw the band without asking the user again.
    `Band("slope", unit="degrees")` is a continuous factor, and most bands need no more than that.
    """

    name: str
    """The name by which users and models refer to the band. It is unique within a raster."""
    kind: Kind = "continuous"
    """Decides how the band is resampled, and how it enters a model."""
    unit: str = ""
    """The unit of the values, such as 'm' or 'degrees'. It is empty if there is none."""
    role: Role = "conditioning"
    """For a factor: whether it is a trigger. `quantity` says whether a band is a factor at all."""
    source: str = ""
    """The name of the layer that the values were made from."""
    dates: tuple[str, str] | None = None
    """The first and last day of observation, as YYYY-MM-DD, for the leakage guard."""
    labels: Mapping[int, str] = field(default_factory=dict)
    """The name of each class, by its code."""
    colours: Mapping[int, str] = field(default_factory=dict)
    """The colour of each class, by its code, as #rrggbb or #rrggbbaa."""
    quantity: Quantity = quantities.FACTOR
    """What the values measure, which decides the band's style and whether it may be a factor."""

    # These are set only on the outputs of certain algorithms.

    basis: str = ""
    """For a susceptibility map and its classes: 'fitted' for the final map, or 'out_of_fold'."""
    selected: str = ""
    """For a factor that `select` kept: how it was chosen and from which stack, as JSON."""
    breaks: str = ""
    """For susceptibility classes: the four breaks, separated by commas."""
    excluded: str = ""
    """For a domain: the land-cover classes that it leaves out, and their factor, as JSON."""
    lineage: str = field(default="", repr=False)
    """For a susceptibility map and its classes: their `Lineage`, as JSON."""

    # These are found out when a file is read, and are never stored.

    foreign: bool = field(default=False, repr=False, compare=False)
    """Whether another program wrote the band, so that its kind and fill values must be inferred."""
    paletted: bool = field(default=False, repr=False, compare=False)
    """Whether the band has a colour table, which suggests classes."""
    flat_or_gap: bool = field(default=False, repr=False, compare=False)
    """For a direction: whether its file marks flat and missing cells alike. Both read as `FLAT`."""

    @property
    def stored_role(self) -> str:
        """The role as files record it: `role` for a factor, and `RESULT_ROLE` for a result."""
        return self.role if self.quantity.may_be_factor else RESULT_ROLE

    def label(self, code: int) -> str:
        """Return the name of a class, or its code as text if it has no name."""
        return self.labels.get(code, str(code))
