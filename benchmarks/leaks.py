"""Measure the leakage guard's false alarms and misses on real regions.

    scripts/run python benchmarks/leaks.py DATA [REGION ...]

The first table gives the strongest evidence against any real factor. A strength is a test's
statistic over its threshold, so it should stay below 1. The second table gives, for factors that
are made from the inventory on purpose, the test that catches each.
"""

import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from areas import Frame
from harness import run, session, table_head
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.terrain_catalogue import TERRAIN_CHOICES
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.grid import Grid
from lsm.lsm_plugin.raster.source import Source, array_source
from lsm.lsm_plugin.sampling.target_leakage.detection import Evidence, collect_evidence
from osgeo import gdal, ogr
from scipy import ndimage, signal

REGIONS = {
    "balakot": ("balakot/AW3D30.tif", "balakot/landslides.shp"),
    "ecuador": ("ecuador/dem.tif", "ecuador/landslides.gpkg"),
    **{
        name: (f"regions/{name}/dem.tif", f"regions/{name}/landslides.gpkg")
        for name in ("wenchuan", "south-tyrol", "auckland", "oregon", "puerto-rico", "gerecse")
    },
}
SUBSET_SIZES = (12, 20, 50, 200)  # landslides
SEEDS = 10  # random subsets of each size
SIMULATED_LANDSLIDES = 300


@dataclass(frozen=True)
class LandslidePoints:
    """Points on landslides, and the landslide of each if that is known."""

    x: np.ndarray
    y: np.ndarray
    groups: np.ndarray | None = None

    def strongest(self, stack: Source) -> Evidence:
        evidence = collect_evidence(stack, self.x, self.y, Job(), groups=self.groups)
        return max(evidence, key=lambda result: result.strength)


def honest_stack(data: Path, name: str) -> Source:
    """Every terrain factor, and the region's other layers."""
    run("terrain", DEM=str(data / REGIONS[name][0]), FACTORS=list(TERRAIN_CHOICES), OUTPUT="t.tif")
    continuous, classes = ["t.tif"], []
    if name == "balakot":
        folder = data / name
        run("distance", INPUT=str(folder / "Confirmed_faults.shp"), GRID="t.tif", OUTPUT="f.tif")
        continuous.append("f.tif")
        classes += [str(folder / "Geology.tif"), str(folder / "Landcover.tif")]
        for layer, field in (("Geology", "Formation"), ("Landcover", "LANDCOVE_D")):
            polygons = str(folder / f"{layer}.shp")
            run(
                "categories",
                INPUT=polygons,
                FIELD=field,
                GRID="t.tif",
                NAME=field,
                OUTPUT=f"{field}.tif",
            )
            continuous.append(f"{field}.tif")
    if name == "gerecse":
        classes.append(str(data / "regions/gerecse/lithology.tif"))
    run("stack", LAYERS=continuous, CATEGORICAL=classes, OUTPUT=f"{name}.tif")
    return open_raster(Path(f"{name}.tif"))


def sample_landslides(inventory: str, strategy: str) -> LandslidePoints:
    output = f"{strategy}.gpkg"
    run("sample", STACK="t.tif", INVENTORY=inventory, STRATEGY=strategy, OUTPUT=output)
    with ogr.Open(output) as store:
        layer = store.GetLayer()
        layer.SetAttributeFilter("landslide = 1")
        x, y, groups = np.array([(*f.geometry().GetPoint_2D(), f["slide_id"]) for f in layer]).T
    return LandslidePoints(x, y, groups.astype(int))


def random_subsets(places: LandslidePoints) -> Iterator[LandslidePoints]:
    for size in SUBSET_SIZES:
        for seed in range(SEEDS if size < len(places.x) else 0):
            chosen = np.random.default_rng(seed).permutation(len(places.x))[:size]
            yield LandslidePoints(places.x[chosen], places.y[chosen])


def biased_inventories(stack: Source) -> Iterator[LandslidePoints]:
    """Simulated inventories: all on streams, beside streams, and on the steepest 2% of cells."""
    grid, rng = stack.grid, np.random.default_rng(0)
    to_stream, slope = (
        stack.select_named_bands(n).read(grid.whole)[0] for n in ("stream_distance", "slope")
    )
    beside = np.exp(-to_stream / grid.cell_metres[0])
    for weights in (to_stream < 1, beside, slope > np.nanquantile(slope, 0.98)):
        odds = np.nan_to_num(weights).astype(float).ravel()
        cells = rng.choice(odds.size, SIMULATED_LANDSLIDES, p=odds / odds.sum())
        yield LandslidePoints(*grid.centres(*np.divmod(cells, grid.width)))


def inventory_cells(inventory: str, grid: Grid) -> tuple[np.ndarray, np.ndarray, LandslidePoints]:
    """Burn the whole inventory onto the grid.

    Returns a raster of each cell's landslide, counted from 1; a raster of the number of centroids
    in each cell; and every landslide cell as places.
    """
    numbers, centroids = np.zeros((2, grid.height, grid.width), np.int32)
    with gdal.VectorTranslate(
        "all.gpkg", inventory, dstSRS=grid.crs, geometryType="GEOMETRY"
    ) as store:
        layer = store.GetLayer()
        places = [(f.GetFID(), *f.geometry().Centroid().GetPoint_2D()) for f in layer]
        with gdal.Translate("", "t.tif", format="MEM", bandList=[1]) as burnt:
            burnt.WriteArray(numbers)
            query = f'SELECT geom, fid + 0 AS number FROM "{layer.GetName()}"'
            gdal.Rasterize(burnt, store, SQLStatement=query, attribute="number")
            numbers = burnt.ReadAsArray().astype(np.int32)
    number, x, y = np.transpose(places)
    rows, columns = grid.cells_at(x, y)
    inside = grid.whole.contains(rows, columns)
    np.add.at(centroids, (rows[inside], columns[inside]), 1)
    small = inside & ~np.isin(number, numbers)
    covered = (*grid.centres(*np.nonzero(numbers)), numbers[numbers > 0])
    everywhere = [np.append(a, b[small]) for a, b in zip(covered, (x, y, number), strict=True)]
    numbers[rows[small], columns[small]] = number[small]
    return numbers, centroids.astype(np.float32), LandslidePoints(*everywhere)


def leaking_factors(
    numbers: np.ndarray, centroids: np.ndarray
) -> Iterator[tuple[Band, np.ndarray]]:
    """Make factors from the inventory, in the ways that analysts do by mistake."""
    rng = np.random.default_rng(0)
    shape = numbers.shape
    mask = numbers > 0
    half = mask & (rng.random(numbers.max() + 1) < 0.5)[numbers]

    def blurred(values: np.ndarray, cells: float) -> np.ndarray:
        return ndimage.gaussian_filter(values.astype(np.float32), cells)

    def field(cells: float) -> np.ndarray:
        smooth = blurred(rng.normal(size=shape), cells)
        return smooth / smooth.std()

    for cells in (2, 5, 10, 20, 40):
        yield Band(f"Gaussian density, σ {cells} cells"), blurred(centroids, cells)
    quartic = (1 - (np.hypot(*(np.indices((51, 51)) - 25)) / 25) ** 2).clip(0) ** 2
    heat = signal.fftconvolve(centroids, quartic, "same")
    yield Band("Quartic density, radius 25, nodata beyond"), np.where(heat > 1e-3, heat, np.nan)
    density = blurred(centroids, 10)
    yield Band("σ 10, negated logarithm"), -np.log(density + density.max() / 1000)
    yield Band("σ 10, with 20% noise"), density + 0.2 * density.std() * rng.normal(size=shape)
    breaks = np.quantile(density[density > density.max() / 100], [0.2, 0.4, 0.6, 0.8])
    yield Band("σ 10, in five classes", "categorical"), np.digitize(density, breaks)
    for cells in (5, 15):
        yield Band(f"σ {cells}, of the polygons' cells"), blurred(mask, cells)
        yield Band(f"σ {cells}, of half the landslides"), blurred(centroids * half, cells)
    rows, columns = np.indices(shape) // 15
    squares = rows * shape[1] + columns
    yield (
        Band("Count in squares of 15 cells"),
        np.bincount(squares.ravel(), centroids.ravel())[squares],
    )
    units = np.ravel_multi_index(
        ndimage.distance_transform_edt(rng.random(shape) > 1 / 600, return_indices=True)[1], shape
    )
    yield Band("Count in units of 600 cells"), np.bincount(units.ravel(), centroids.ravel())[units]
    distance = ndimage.distance_transform_edt(~mask)
    yield Band("Distance to the landslides"), distance
    yield Band("Distance to their centroids"), ndimage.distance_transform_edt(centroids == 0)
    # Distances to vectors have no ties, which would make a copy easier to find.
    untied = rng.uniform(0, 0.1, shape)
    for cells in (1, 3):
        moved = np.roll(distance, (cells, cells), axis=(0, 1))
        yield Band(f"Distance to a copy moved by {cells} in x and y"), moved + untied
    for cells in (1, 2):
        strays = rng.normal(0, cells, (numbers.max() + 1, 2)).round().astype(int)[numbers[mask]]
        elsewhere = np.ones(shape, bool)
        elsewhere[tuple((np.argwhere(mask) + strays).clip(0, np.subtract(shape, 1)).T)] = False
        jittered = ndimage.distance_transform_edt(elsewhere)
        yield Band(f"Distance to a copy jittered by σ {cells}"), jittered + untied
    yield Band("Distance to half of them"), ndimage.distance_transform_edt(~half)
    yield Band("The landslides as 0 and 1"), mask
    yield Band("Buffers of 3 cells", "categorical"), distance <= 3
    geology = np.digitize(field(10), [-0.7, 0, 0.7])
    yield Band("A class that is the landslides", "categorical"), np.where(mask, 9, geology)
    yield Band("A class that is half of them", "categorical"), np.where(half, 9, geology)
    yield Band("A fill value on the landslides"), np.where(mask, 0, field(3))
    loss = mask * rng.uniform(0.1, 0.45, numbers.max() + 1)[numbers]
    yield Band("NDVI with scars"), 0.7 + 0.05 * field(4) + 0.04 * field(0) - loss


def spatial_auc(*, continuous: tuple[str, ...] = (), classes: tuple[str, ...] = ()) -> float:
    """Train a quick model on the default terrain factors and these rasters."""
    kinds = {"AMOUNTS": list(continuous), "CATEGORICAL": list(classes)}
    run("stack", LAYERS=["default.tif"], **kinds, OUTPUT="trial.tif")
    quick = {"LEARNER": "xgboost", "TUNING": "none", "MODEL": "m.lsm"}
    return run("train", STACK="trial.tif", SAMPLES="plausible.gpkg", **quick)["AUC_SPATIAL"]


def study(data: Path, name: str) -> tuple[str, dict[str, str]]:
    """Return the region's row of the first table, and its column of the second."""
    stack = honest_stack(data, name)
    inventory = str(data / REGIONS[name][1])
    places = sample_landslides(inventory, "plausible")
    every_cell = sample_landslides(inventory, "all")
    start = time.perf_counter()
    strongest = [places.strongest(stack)]
    seconds = time.perf_counter() - start
    for trials in ([every_cell], random_subsets(places), biased_inventories(stack)):
        results = (trial.strongest(stack) for trial in trials)
        strongest.append(max(results, key=lambda result: result.strength))
    honest = " | ".join(f"{result.strength:.2f} ({result.factor})" for result in strongest)

    run("terrain", DEM=str(data / REGIONS[name][0]), FACTORS=["extended"], OUTPUT="default.tif")
    honest_auc = spatial_auc()
    numbers, centroids, whole_inventory = inventory_cells(inventory, stack.grid)
    outcomes: dict[str, str] = {}
    for band, values in leaking_factors(numbers, centroids):
        factor = array_source("made", stack.grid, (band,), values[None])
        evidence = places.strongest(factor)
        if evidence.strength > 1:
            outcomes[band.name] = evidence.test
            continue
        path = Frame.of("t.tif").raster("made.tif", values.astype(np.float32))
        is_classes = band.kind == "categorical"
        auc = spatial_auc(classes=(path,)) if is_classes else spatial_auc(continuous=(path,))
        is_caught = whole_inventory.strongest(factor).strength > 1
        outcome = "whole inventory" if is_caught else "**missed**"
        outcomes[band.name] = f"{outcome}, {auc - honest_auc:+.2f}"
    return f"| {name} | {len(stack.bands)} | {honest} | {seconds:.2f} |", outcomes


if __name__ == "__main__":
    data, caught = Path(sys.argv[1]).resolve(), {}
    print("The strongest evidence against any honest factor:\n")
    trials = "One cell each", "All cells", "Random subsets", "Leaning to streams or slope"
    print(table_head("Region", "Factors", *trials, "Seconds"))
    with session():
        for name in sys.argv[2:] or REGIONS:
            row, caught[name] = study(data, name)
            print(row, flush=True)
    print(
        "\nThe test that catches each made factor from the sampled points. Otherwise whether every "
        "cell of the whole inventory does, and the spatial AUC that the factor gains:\n"
    )
    print(table_head("Factor", *caught))
    for factor in next(iter(caught.values())):
        print(f"| {factor} | {' | '.join(column[factor] for column in caught.values())} |")
