"""The controls on a lift, against the same statistics worked out on whole arrays."""

from types import SimpleNamespace

import numpy as np
import pytest
from helpers import CELL, NORTH, WEST, box, classes_of, load, raster, read, smooth, vector
from in_qgis import refused, run
from scipy import stats

SHAPE = (300, 300)


@pytest.fixture
def case():
    """Landslides follow slope and rain; gain follows neither."""
    rng = np.random.default_rng(0)
    slope = np.round(np.clip(17 + 9 * smooth(0, SHAPE, 2), 0, 60), 2)
    rain, tri, cover = smooth(1, SHAPE, 2), slope + 5 * smooth(2, SHAPE, 1), smooth(3, SHAPE, 4) > 1
    truth = slope / 9 + rain
    corners = (
        np.argwhere(rng.random((60, 60)) < (stats.norm.cdf(truth - 3) * 0.9 + 0.02)[::5, ::5]) * 5
    )
    sides = rng.choice([1, 1, 2, 3, 4], len(corners))
    types = np.where(rng.random(len(corners)) < 0.4, "flow", "slide")
    owners, change = np.full(SHAPE, -1), rng.normal(0, 0.06, SHAPE).astype(np.float32)
    for n, ((row, column), side) in enumerate(zip(corners, sides, strict=True)):
        owners[row : row + side, column : column + side] = n
        change[owners == n] -= rng.uniform(0, 0.45 if types[n] == "flow" else 0.25)
    change[smooth(4, SHAPE, 10) > 1.3] = np.nan
    raster(
        "stack.tif", np.stack([slope, tri, rain, cover]), names=["slope", "tri", "rain", "cover"]
    )
    run("domain", STACK="stack.tif", EXCLUDE="1", LANDCOVER="cover", OUTPUT="domain.tif")
    shapes = [box(r, c, r + side, c + side) for (r, c), side in zip(corners, sides, strict=True)]
    layers = {
        "CHANGE": raster("change.tif", change),
        "INVENTORY": vector("slides.gpkg", shapes, kind=[*types[:-1].tolist(), types[-1].upper()]),
        "STACK": "stack.tif",
        "DOMAIN": "domain.tif",
        "TYPE_FIELD": "kind",
    }
    return SimpleNamespace(**locals())


def robustness(case, field, **changed):
    done = run(
        "robustness",
        CLASSES=raster("c.tif", classes_of(field)),
        **case.layers | changed,
        RESULTS="r.json",
    )
    return done, load("r.json")


def lift_of(high, disturbed, ground):
    return high[disturbed & ground].mean() / high[ground].mean()


def test_the_controls_on_the_lift(case):
    done, found = robustness(case, case.truth, BLOCK_SIZE=900, REPORT="r.html")
    classes, change, slope, checks = (
        classes_of(case.truth),
        case.change,
        case.slope,
        found["checks"],
    )
    high, seen, hit = classes >= 4, ~np.isnan(change), change < -0.15
    inside = seen & (slope >= 10) & ~case.cover
    assert (done["VERDICT"], done["FAILED"]) == ("better", "")
    assert [row["threshold"] for row in found["sweep"]] == pytest.approx(
        np.arange(-0.3, 0.11, 0.05)
    )
    for row in found["sweep"]:
        marked = change > row["threshold"] if row["threshold"] > 0 else change < row["threshold"]
        assert row["raw"]["lift"] == pytest.approx(lift_of(high, marked, seen))
        assert row["masked"]["lift"] == pytest.approx(lift_of(high, marked, inside))
    null = max(lift_of(high, change > gain, inside) for gain in (0.05, 0.1))
    assert done["OVER_NULL"] == pytest.approx(lift_of(high, hit, inside) / null)
    for mask, least in zip(found["masks"], (5, 10), strict=True):
        assert mask["found"]["lift"] == pytest.approx(
            lift_of(high, hit, seen & (slope >= least) & ~case.cover)
        )

    run("footprint", INPUT="change.tif", OUTPUT="f.tif")
    for size, row in zip((450, 900, 1800), found["block_sizes"], strict=True):
        assert (
            row["found"]["blocks"]
            == inside.reshape(9000 // size, size // 30, -1, size // 30).any((1, 3)).sum()
        )
    alone = run("lift", CLASSES="c.tif", FOOTPRINTS=["f.tif"], DOMAIN="domain.tif", BLOCK_SIZE=900)
    assert (alone["LIFT_LOW"], alone["LIFT_HIGH"]) == (
        found["masked"]["low"],
        found["masked"]["high"],
    )

    composite = slope / slope[inside].std() + case.tri / case.tri[inside].std()
    for key, score in (("slope_only", slope), ("terrain_composite", composite)):
        flagged = score >= np.quantile(score[inside], 1 - high[inside].mean())
        assert checks[key]["value"] == pytest.approx(lift_of(flagged, hit, inside), rel=0.002)
    decile = np.digitize(slope, np.quantile(slope[inside], np.arange(1, 10) / 10, method="higher"))
    expected = sum(
        hit[own].sum() * high[own].mean() for own in (inside & (decile == n) for n in range(10))
    )
    assert done["WITHIN_SLOPE"] == pytest.approx((hit & high & inside).sum() / expected)
    assert found["deciles"][9]["lift"] == pytest.approx(lift_of(high, hit, inside & (decile == 9)))
    gaps = [
        np.median(slope[own & hit]) - np.median(slope[own])
        for own in (inside, *(inside & (classes == n) for n in range(1, 6)))
    ]
    assert checks["footprint_slope"]["value"] == pytest.approx(gaps[0], abs=0.05)
    assert checks["slope_within_classes"]["value"] == pytest.approx(max(gaps[1:], key=abs), abs=0.1)
    assert checks["easy_negatives"]["value"] == pytest.approx(1 - read("domain.tif").mean())

    def by_block(values):
        return (values * inside).reshape(10, 30, 10, 30).sum((1, 3))

    judged = by_block(hit) >= 10
    cells = by_block(1)[judged]
    lifts = np.nan_to_num(
        by_block(hit & high)[judged] / by_block(hit)[judged] / (by_block(high)[judged] / cells)
    )
    rain = next(row for row in found["contrasts"] if row["name"] == "rain")
    means = by_block(case.rain)[judged] / cells
    assert rain["correlation"] == pytest.approx(stats.spearmanr(means, lifts)[0])
    assert rain["high"] == pytest.approx(means[lifts > found["contrast_at"]].mean(), abs=1e-6)


def test_the_controls_on_the_inventory(case):
    raster("noise.tif", smooth(7, SHAPE, 0.5) > 1)
    done, found = robustness(case, case.truth, FOOTPRINTS=["noise.tif"])
    checks, owners, hit, high = (
        found["checks"],
        case.owners,
        case.change < -0.15,
        classes_of(case.truth) >= 4,
    )
    kept, seen = (case.slope >= 10) & ~case.cover, ~np.isnan(case.change)
    inside, slid = kept & seen, owners >= 0
    raw, masked = (slid[hit & ground].mean() / slid[ground].mean() for ground in (seen, inside))
    assert done["ENRICHMENT"] == pytest.approx(masked)
    assert checks["enrichment"]["result"] == f"{raw:.1f}×, {masked:.1f}×"
    assert checks["enrichment_2"]["holds"] is False

    def by_landslide(cells):
        return np.bincount(owners[cells & slid], minlength=len(case.sides))

    observed, detected = by_landslide(inside) > 0, by_landslide(inside & hit) > 0
    assert done["RECALL"] == pytest.approx(detected[observed].mean())
    assert {row["name"]: row["recall"] for row in found["by_size"]} == pytest.approx(
        {
            name: detected[observed & (case.sides == side)].mean()
            for name, side in (("1", 1), ("3–4", 2), ("5–9", 3), ("≥10", 4))
        }
    )
    for row in found["by_type"]:
        own = observed & (case.types == row["name"])
        assert (row["landslides"], row["detected"]) == (own.sum(), detected[own].sum())
        assert row["capture"] == pytest.approx(
            (by_landslide(inside & high)[own] / by_landslide(inside)[own]).mean()
        )
    table = stats.contingency.crosstab(case.types[observed], detected[observed]).count
    assert checks["type_bias"]["value"] == pytest.approx(
        stats.chi2_contingency(table, correction=False)[0]
    )
    assert (checks["type_bias"]["holds"], checks["capture_by_type"]["holds"]) == (False, True)
    assert checks["mask_loss"]["value"] == pytest.approx((~kept)[slid].mean())
    assert f"{(by_landslide(kept) == 0).mean():.1%} entirely" in checks["mask_loss"]["result"]
    assert f"Below 10°: {(case.slope < 10)[slid].mean():.1%}" in checks["mask_loss"]["result"]


def test_a_map_that_is_only_slope_has_no_skill_beyond_it(case):
    done, found = robustness(case, case.slope)
    assert done["VERDICT"] == "better"
    assert done["WITHIN_SLOPE"] == pytest.approx(1, abs=0.05)
    assert done["SLOPE_ONLY"] == pytest.approx(done["LIFT"], rel=0.01)
    assert {"slope_only", "within_slope"} <= set(found["failed"])
    assert "does not pass" in found["verdict"]


def test_a_random_map_is_no_better_than_chance(case):
    done, found = robustness(case, smooth(11, SHAPE, 2))
    assert done["VERDICT"] == "chance"
    assert found["checks"]["masked"]["verdict"] == "No better than chance."
    assert {"thresholds", "over_null", "masks", "block_sizes", "within_slope"} <= set(
        found["failed"]
    )


def test_phenology_that_follows_the_map_is_caught_by_the_null(case):
    """High ground varies more between any two dates, so loss and gain both gather there."""
    noise = np.random.default_rng(1).normal(0, 0.06 + 0.06 * (classes_of(case.truth) >= 4))
    done, found = robustness(case, case.truth, CHANGE=raster("season.tif", 2.5 * noise))
    assert done["VERDICT"] == "better"
    assert "enrichment" in found["failed"]
    assert done["OVER_NULL"] < done["LIFT"] / 1.1


def test_rising_change_gives_the_mirror_image_and_none_is_inconclusive(case):
    falling = robustness(case, case.truth)[0]
    rising = robustness(
        case,
        case.truth,
        CHANGE=raster("up.tif", -case.change),
        DIRECTION="above",
        DOMAIN=None,
        EXCLUDE="1",
        LANDCOVER="cover",
    )[0]
    assert rising == falling
    done, _ = robustness(
        case, case.truth, CHANGE=raster("none.tif", np.zeros(SHAPE)), REPORT="r.html"
    )
    assert (done["VERDICT"], done["LIFT"], done["WITHIN_SLOPE"]) == ("inconclusive", None, None)
    with refused("no factor called 'slope'"):
        run("robustness", CLASSES="c.tif", **case.layers | {"STACK": "c.tif"}, REPORT="s.html")


def test_a_finer_image_is_read_in_full_under_the_landslides(case):
    corners = np.argwhere(np.ones((30, 30))) * 10
    fine = np.zeros((900, 900), np.float32)
    fine[3 * corners[:, 0], 3 * corners[:, 1]] = -0.4  # never under a coarse cell's centre
    fine[400:500, 401:500:3] = -0.4
    raster("fine.tif", fine, transform=(WEST, CELL / 3, 0, NORTH, 0, -CELL / 3))
    vector(
        "small.gpkg",
        [box(r, c, r + 1 / 3, c + 1 / 3) for r, c in corners],
        kind=[str(n % 6) for n in range(900)],
    )
    done, found = robustness(case, case.truth, CHANGE="fine.tif", INVENTORY="small.gpkg")
    assert done["RECALL"] == 1
    assert found["checks"]["capture_by_type"]["holds"]
    with refused("threshold's sign"):
        run("robustness", CLASSES="c.tif", **case.layers, THRESHOLD=0.15, REPORT="s.html")
