"""Simulated Sentinel-1 products, named and laid out as HyP3's."""

from pathlib import Path

import numpy as np
from helpers import raster

SHAPE = (12, 12)
DUSK, DAWN = "171412", "052730"  # the times of day of two tracks
LOWEST = float(np.finfo("f").min)


def rtc(day, power, time=DUSK, scale="p", flags=1, polarisation="VV", **place):
    """Write a backscatter product of a day (MMDD) in 2023. `flags` is its map of layover."""
    name = f"S1A_IW_2023{day}T{time}_DVP_RTC30_G_g{scale}uned_FD6A"
    Path("hyp3", name).mkdir(parents=True, exist_ok=True)
    power = np.broadcast_to(power, np.shape(power) or SHAPE)
    with np.errstate(divide="ignore"):
        stored = {"p": power, "a": power**0.5, "d": np.maximum(10 * np.log10(power), LOWEST)}[scale]
    raster(f"hyp3/{name}/{name}_{polarisation}.tif", stored, **place)
    raster(f"hyp3/{name}/{name}_ls_map.tif", np.broadcast_to(np.uint8(flags), power.shape), **place)
    return name


def insar(first, second, coherence, burst=False):
    """Write a coherence product, with water in its last row. `burst` names a burst product."""
    name = f"S1AA_2023{first}T{DAWN}_2023{second}T{DAWN}_VVP012_INT80_G_ueF_4D09"
    if burst:
        name = f"S1_{burst}_2023{first}_2023{second}_VV_INT80_12E3"
    Path("hyp3", name).mkdir(parents=True)
    raster(f"hyp3/{name}/{name}_corr.tif", np.full(SHAPE, coherence))
    raster(f"hyp3/{name}/{name}_water_mask.tif", np.indices(SHAPE)[0] < 11)
    Path(f"hyp3/{name}/{name}.txt").write_text("Baseline: 58.3\nUTC time: 19655.3\nHeading: 193\n")
    return name
