"""Times terrain factors, flow routing and distances against GDAL and WhiteboxTools."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from harness import SAME_COMPRESSION, Row, best_time, cells_of, read, timed
from osgeo import gdal, ogr
from scipy import ndimage

GDALDEM_FACTORS = ("slope", "aspect", "tri", "tpi")


def dems(data: Path) -> list[str]:
    """Return DEMs of Balakot and the Carpathians. gdaldem needs metres, so SRTM is projected."""
    if not Path("carpathians.tif").exists():
        options = {"dstSRS": "EPSG:32634", "xRes": 60, "yRes": 60, "resampleAlg": "bilinear"}
        warped = gdal.Warp(
            "",
            str(data / "srtm/carpathians.tif"),
            format="MEM",
            outputType=gdal.GDT_Float32,
            **options,
        )
        gdal.Translate(
            "carpathians.tif", warped, creationOptions=SAME_COMPRESSION, stats=True
        ).Close()
    return [str(data / "balakot/AW3D30.tif"), "carpathians.tif"]


def terrain(data: Path) -> Iterator[Row]:
    """Time four 3 x 3 factors against gdaldem, on each DEM."""
    return map(_time_terrain, dems(data))


def _time_terrain(dem: str) -> Row:
    def four_runs() -> None:
        for name in GDALDEM_FACTORS:
            gdal.DEMProcessing(f"{name}.tif", dem, name, creationOptions=SAME_COMPRESSION).Close()

    ours = timed("terrain", DEM=dem, FACTORS=list(GDALDEM_FACTORS), OUTPUT="ours.tif")
    peer = best_time(four_runs)
    error = np.nanmax(np.abs(read("ours.tif") - read("slope.tif")))
    return Row(
        "Slope, aspect, TRI, TPI",
        cells_of(dem),
        ours,
        "four `gdaldem` runs",
        peer,
        (3, 6),
        f"slope within {error:.0e}°",
    )


def hydrology(data: Path) -> Iterator[Row]:
    """Time filling, D8 directions and accumulation against WhiteboxTools, on each DEM."""
    return map(_time_hydrology, dems(data))


def _time_hydrology(dem: str) -> Row:
    # WhiteboxTools reads neither ZSTD nor NaN, so both sides get a plain file.
    gdal.Warp("plain.tif", dem, dstNodata=-32768).Close()

    def whitebox(tool: str, *arguments: str) -> None:
        command = ["whitebox_tools", f"-r={tool}", f"--wd={Path.cwd()}", "--compress_rasters=false"]
        subprocess.run([*command, *arguments], check=True, capture_output=True)

    def three_tools(fill: str) -> None:
        whitebox(fill, "--dem=plain.tif", "-o=filled.tif", "--fix_flats")
        whitebox("D8Pointer", "--dem=filled.tif", "-o=pointer.tif", "--esri_pntr")
        whitebox("D8FlowAccumulation", "-i=pointer.tif", "-o=cells.tif", "--pntr", "--esri_pntr")

    def whitebox_time(fill: str) -> float:
        # FillDepressions often panics, in a race between its threads.
        return best_time(lambda: three_tools(fill), may_fail=(subprocess.CalledProcessError,))

    factors = ["flow_direction", "flow_accumulation"]
    ours = timed("terrain", DEM="plain.tif", FACTORS=factors, OUTPUT="ours.tif")
    peer = min(map(whitebox_time, ("FillDepressions", "FillDepressionsWangAndLiu")))
    heights = read("plain.tif")
    unfilled = ndimage.binary_erosion(read("filled.tif") == heights, np.ones((3, 3)))
    agreement = (read("ours.tif") == read("pointer.tif"))[unfilled].mean()
    Path("plain.tif").unlink()
    return Row(
        "Fill, D8, accumulation",
        heights.size,
        ours,
        "WhiteboxTools, its quicker fill",
        peer,
        (2, 4),
        f"{agreement:.2%} of directions away from flats",
    )


def distance(data: Path) -> Iterator[Row]:
    """Time distances to a few faults and to a long contour line against GDAL's proximity."""
    small, large = dems(data)
    with (
        gdal.Open(large) as dem,
        gdal.GetDriverByName("GPKG").Create("contour.gpkg", 0, 0, 0) as store,
    ):
        layer = store.CreateLayer("contour", dem.GetSpatialRef(), ogr.wkbLineString)
        layer.StartTransaction()
        gdal.ContourGenerateEx(
            dem.GetRasterBand(1), layer, options=["FIXED_LEVELS=500.5", "NODATA=-32768"]
        )
        layer.CommitTransaction()
    yield _time_distance("Distance to faults", str(data / "balakot/Confirmed_faults.shp"), small)
    yield _time_distance("Distance to the 500 m contour", "contour.gpkg", large)


def _time_distance(title: str, lines: str, grid: str) -> Row:
    def proximity() -> None:
        with gdal.Open(grid) as template:
            size = template.RasterXSize, template.RasterYSize, 1
            burnt = gdal.GetDriverByName("MEM").Create("", *size, gdal.GDT_Byte)
            out = gdal.GetDriverByName("GTiff").Create(
                "peer.tif", *size, gdal.GDT_Float32, SAME_COMPRESSION
            )
            for dataset in (burnt, out):
                dataset.SetGeoTransform(template.GetGeoTransform())
                dataset.SetProjection(template.GetProjection())
        gdal.Rasterize(burnt, lines, burnValues=[1])
        gdal.ComputeProximity(burnt.GetRasterBand(1), out.GetRasterBand(1), ["DISTUNITS=GEO"])
        out.Close()

    ours = timed("distance", INPUT=lines, GRID=grid, OUTPUT="ours.tif")
    peer = best_time(proximity)
    values, transform = read("ours.tif"), gdal.Info(grid, format="json")["geoTransform"]
    # Check the distances of some cells against those that GEOS measures to the lines themselves.
    all_lines, errors = ogr.Geometry(ogr.wkbGeometryCollection), []
    with ogr.Open(lines) as store:
        for feature in store.GetLayer():
            all_lines.AddGeometry(feature.geometry())
    for row, column in np.random.default_rng(0).integers(values.shape, size=(50, 2)).tolist():
        x, y = gdal.ApplyGeoTransform(transform, column + 0.5, row + 0.5)
        exact = all_lines.Distance(ogr.CreateGeometryFromWkt(f"POINT ({x} {y})"))
        errors.append(abs(values[row, column] - exact))
    return Row(
        title,
        values.size,
        ours,
        "`gdal_rasterize`, `gdal_proximity`",
        peer,
        (1, 3),
        f"GEOS within {max(errors):.0e} m",
    )
