"""Which side of a threshold counts as disturbed."""

import pytest
from engine_layers import make_source
from lsm.lsm_plugin.raster import quantities
from lsm.lsm_plugin.validation.threshold import Threshold


@pytest.mark.parametrize(
    ("quantity", "above"),
    [
        (quantities.RADAR_DISTURBANCE, True),
        (quantities.INDEX_CHANGE, False),
        (quantities.FACTOR, False),
        (quantities.SUSCEPTIBILITY, False),
    ],
)
def test_auto_is_above_for_a_radar_score_and_otherwise_below(quantity, above):
    assert Threshold.of(make_source([[0.0]], quantity=quantity), 0.5, "auto").above is above
