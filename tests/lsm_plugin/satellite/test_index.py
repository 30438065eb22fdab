"""NDVI and NBR from two bands."""

from pathlib import Path

import numpy as np
import pytest
from engine_layers import open_values
from helpers import read
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.satellite.index import as_reflectance, write_index


def test_digital_numbers_give_the_index_of_their_reflectance():
    nir, red = (
        as_reflectance(open_values(name, np.uint16([numbers])), scale=1e-4, offset=-0.1)
        for name, numbers in (("nir", [4600, 3000, 2000, 0]), ("red", [1400, 3000, 950, 1400]))
    )
    write_index("ndvi", Path("out.tif"), Job(), nir=nir, other=red)
    np.testing.assert_allclose(read("out.tif")[0], [0.8, 0, 1, np.nan], atol=1e-6)


@pytest.mark.parametrize(
    ("nir", "red", "message"),
    [(0.04, 0.36, "swapped"), (3600, 400, "not reflectance"), (0.3, -0.06, "'red'.*below zero")],
)
def test_bands_that_cannot_be_right_are_refused(nir, red, message):
    bands = {"nir": open_values("nir", [[nir]]), "other": open_values("red", [[red]])}
    with pytest.raises(InputError, match=message):
        write_index("ndvi", Path("out.tif"), Job(), **bands)
