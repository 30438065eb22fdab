"""What the leakage guard refuses: scripts/run python benchmarks/leaks.py DATA [REGION ...]

A strength is what was measured over the most that a cause is allowed, so above 1 is refused.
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
from lsm.lsm_plugin.raster.source import Source, held
from lsm.lsm_plugin.sampling.giveaways import Evidence, weigh_evidence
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
SUBSETS, SEEDS = (12, 20, 50, 200), 10
LEANING = 300  # simulated landslides


@dataclass(frozen=True)
class Places:
    x: np.ndarray
    y: np.ndarray
    groups: np.ndarray | None = None

    def strongest(self, stack: Source) -> Evidence:
        evidence = weigh_evidence(stack, self.x, self.y, Job(), groups=self.groups)
        return max(evidence, key=lambda each: each.strength)


def honest_stack(data: Path, name: str) -> Source:
    """Every terrain factor, and the region's other layers."""
    run("terrain", DEM=str(data / REGIONS[name][0]), FACTORS=list(TERRAIN_CHOICES), OUTPUT="t.tif")
    amounts, classes = ["t.tif"], []
    if name == "balakot":
        folder = data / name
        run("distance", INPUT=str(folder / "Confirmed_faults.shp"), GRID="t.tif", OUTPUT="f.tif")
        amounts.append("f.tif")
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
            amounts.append(f"{field}.tif")
    if name == "gerecse":
        classes.append(str(data / "regions/gerecse/lithology.tif"))
    run("stack", LAYERS=amounts, CATEGORICAL=classes, OUTPUT=f"{name}.tif")
    return open_raster(Path(f"{name}.tif"))


def sampled(inventory: str, strategy: str) -> Places:
    output = f"{strategy}.gpkg"
    run("sample", STACK="t.tif", INVENTORY=inventory, STRATEGY=strategy, OUTPUT=output)
    with ogr.Open(output) as store:
        layer = store.GetLayer()
        layer.SetAttributeFilter("landslide = 1")
        x, y, groups = np.array([(*f.geometry().GetPoint_2D(), f["slide_id"]) for f in layer]).T
    return Places(x, y, groups.astype(int))


def subsets(places: Places) -> Iterator[Places]:
    for size in SUBSETS:
        for seed in range(SEEDS if size < len(places.x) else 0):
            chosen = np.random.default_rng(seed).permutation(len(places.x))[:size]
            yield Places(places.x[chosen], places.y[chosen])


def leaning(stack: Source) -> Iterator[Places]:
    """Simulated inventories: all on streams, beside streams, and on the steepest 2% of cells."""
    grid, rng = stack.grid, np.random.default_rng(0)
    to_stream, slope = (stack.named(n).read(grid.whole)[0] for n in ("stream_distance", "slope"))
    beside = np.exp(-to_stream / grid.cell_metres[0])
    for weights in (to_stream < 1, beside, slope > np.nanquantile(slope, 0.98)):
        odds = np.nan_to_num(weights).astype(float).ravel()
        cells = rng.choice(odds.size, LEANING, p=odds / odds.sum())
        yield Places(*grid.centres(*np.divmod(cells, grid.width)))


def inventory_cells(inventory: str, grid: Grid) -> tuple[np.ndarray, np.ndarray, Places]:
    """Each cell's landslide, counted from 1; the centroids in each cell; and all as places."""
    numbers, centroids = np.zeros((2, grid.height, grid.width), np.int32)
    with gdal.VectorTranslate("all.gpkg", inventory, dstSRS=grid.crs, geometryType="GEOMETRY") as v:
        layer = v.GetLayer()
        places = [(f.GetFID(), *f.geometry().Centroid().GetPoint_2D()) for f in layer]
        with gdal.Translate("", "t.tif", format="MEM", bandList=[1]) as burnt:
            burnt.WriteArray(numbers)
            query = f'SELECT geom, fid + 0 AS number FROM "{layer.GetName()}"'
            gdal.Rasterize(burnt, v, SQLStatement=query, attribute="number")
            numbers = burnt.ReadAsArray().astype(np.int32)
    number, x, y = np.transpose(places)
    rows, columns = grid.cells_at(x, y)
    inside = grid.whole.holds(rows, columns)
    np.add.at(centroids, (rows[inside], columns[inside]), 1)
    small = inside & ~np.isin(number, numbers)
    covered = (*grid.centres(*np.nonzero(numbers)), numbers[numbers > 0])
    whole = [np.append(a, b[small]) for a, b in zip(covered, (x, y, number), strict=True)]
    numbers[rows[small], columns[small]] = number[small]
    return numbers, centroids.astype(np.float32), Places(*whole)


def made_factors(numbers: np.ndarray, centroids: np.ndarray) -> Iterator[tuple[Band, np.ndarray]]:
    rng, shape, mask = np.random.default_rng(0), numbers.shape, numbers > 0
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


def spatial_auc(amounts: tuple[str, ...] = (), classes: tuple[str, ...] = ()) -> float:
    kinds = {"AMOUNTS": list(amounts), "CATEGORICAL": list(classes)}
    run("stack", LAYERS=["default.tif"], **kinds, OUTPUT="trial.tif")
    quick = {"LEARNER": "xgboost", "TUNING": "none", "MODEL": "m.lsm"}
    return run("train", STACK="trial.tif", SAMPLES="plausible.gpkg", **quick)["AUC_SPATIAL"]


def study(data: Path, name: str) -> tuple[str, dict[str, str]]:
    """A row on the region's honest factors, and what became of each made one."""
    stack, inventory = honest_stack(data, name), str(data / REGIONS[name][1])
    places, every_cell = sampled(inventory, "plausible"), sampled(inventory, "all")
    start = time.perf_counter()
    found = [places.strongest(stack)]
    seconds = time.perf_counter() - start
    for trials in ([every_cell], subsets(places), leaning(stack)):
        found.append(max((each.strongest(stack) for each in trials), key=lambda e: e.strength))
    honest = " | ".join(f"{each.strength:.2f} ({each.factor})" for each in found)

    run("terrain", DEM=str(data / REGIONS[name][0]), FACTORS=["extended"], OUTPUT="default.tif")
    outcomes, plain = {}, spatial_auc()
    numbers, centroids, whole = inventory_cells(inventory, stack.grid)
    for band, values in made_factors(numbers, centroids):
        factor = held("made", stack.grid, (band,), values[None])
        evidence = places.strongest(factor)
        outcomes[band.name] = evidence.test
        if evidence.strength <= 1:
            made = Frame.of("t.tif").raster("made.tif", values.astype(np.float32))
            coded = (made,) if band.kind == "categorical" else ()
            gain = spatial_auc(() if coded else (made,), coded) - plain
            outcome = "whole inventory" if whole.strongest(factor).strength > 1 else "**missed**"
            outcomes[band.name] = f"{outcome}, {gain:+.2f}"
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
        print(f"| {factor} | {' | '.join(each[factor] for each in caught.values())} |")
