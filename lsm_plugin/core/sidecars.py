"""Which files make up a layer, and which of them a layer of the same name also reads."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

STYLE, PROJECTION = ".qml", ".prj"
WORLD_FILES = (".tfw", ".tifw", ".tiffw", ".pgw", ".pngw", ".wld")
VECTORS = (
    ".gpkg",
    ".shp",
    ".geojson",
    ".json",
    ".fgb",
    ".csv",
    ".sqlite",
    ".gml",
    ".kml",
    ".tab",
    ".parquet",
)
GRIDS_WITH_PRJ = (".asc", ".bil", ".bip", ".bsq", ".flt", ".sdat")
"""Rasters whose only CRS is the .prj beside them."""

# Added to the whole name, as in dem.tif.ovr, so they belong to one file.
_APPENDED = (".aux.xml", ".ovr", ".msk", ".vat.dbf", ".vat.cpg", "-wal", "-shm", "-journal")
# In place of the extension, as in dem.tfw, so layers of one name may share them.
_BY_FORMAT = {
    ".shp": (".shx", ".dbf", ".prj", ".qpj", ".cpg", ".qix", ".sbn", ".sbx"),
    ".dbf": (".cpg",),
    ".tab": (".dat", ".map", ".id", ".ind"),
    ".gml": (".xsd", ".gfs"),
    ".csv": (".csvt", ".prj"),
    ".tif": (".tfw", ".tifw", ".wld"),
    ".tiff": (".tfw", ".tiffw", ".wld"),
    ".png": (".pgw", ".pngw", ".wld"),
}
# Of formats that are read but never written here.
_BY_OTHER_FORMAT = {".xml": (".xsd", ".gfs"), ".tsv": (".csvt", ".prj"), ".psv": (".csvt", ".prj")}
_OF_UNKNOWN_FORMAT = (".prj", ".hdr", ".wld")
_MAY_STAND_ALONE = (".dbf", ".dat", ".map", ".xsd")
_NOT_LAYERS = {".html", ".htm", ".lsm", ".pdf", ".qgz", ".qgs", ".log", ".md", ".py", ".model3"}
_NOT_LAYERS |= {STYLE, ".qmd", ".sld", ".hdr", ".aux", ".rrd", ".jgw", ".docx", ".bak"}
_NOT_LAYERS |= {ending for endings in _BY_FORMAT.values() for ending in endings}
_SHEETS = f"{'[0-9]' * 6}_{'[0-9]' * 6}.tif*"


def sheets_folder(raster: Path) -> Path | None:
    """Where a VRT output keeps its GeoTIFFs; None for any other file."""
    return raster.with_name(f"{raster.stem}_sheets") if raster.suffix.lower() == ".vrt" else None


def same_file(first: Path, second: Path) -> bool:
    """Whether two resolved paths are one, also on a disk that ignores case."""
    if first == second:
        return True
    with suppress(OSError):
        return str(first).casefold() == str(second).casefold() and first.samefile(second)
    return False


def namesakes(layer: Path) -> list[Path]:
    """The other layers in the folder that differ from this one only in their extension."""
    return [
        path
        for path in _of_same_stem(layer)
        if path.suffix.lower() not in _NOT_LAYERS
        and not path.name.lower().endswith(_APPENDED)
        and not same_file(path, layer)
        and not _is_results(path)
    ]


def other_reader(sidecar: Path, layer: Path) -> Path | None:
    """A layer besides `layer` that reads this sidecar, or would if it existed."""
    ending = sidecar.suffix.lower()
    return next((path for path in namesakes(layer) if ending in _endings_read(path)), None)


def own_files(layer: Path) -> list[Path]:
    """The existing files that go when a layer is replaced: all but its style and shared ones."""
    appended = [layer.with_name(layer.name + ending) for ending in _APPENDED]
    unshared = [path for path in _sidecars(layer) if not other_reader(path, layer)]
    sheets = sheets_folder(layer)
    paths = (layer, *appended, *unshared, *(sorted(sheets.glob(_SHEETS)) if sheets else ()))
    return [path for path in paths if path.is_file()]


def shared_projection(layer: Path) -> Path | None:
    """Another layer's .prj, from which this one would take its CRS too."""
    shared = (path for path in _sidecars(layer) if other_reader(path, layer))
    return next((path for path in shared if path.suffix.lower() == PROJECTION), None)


def clash(target: Path) -> tuple[Path, Path] | None:
    """A file that an output cannot do without or leave alone, and the other layer that it is of."""
    if target.exists() and (owner := _owner_of(target)):
        return target, owner
    for sidecar in _sidecars(target):
        ending, owner = sidecar.suffix.lower(), other_reader(sidecar, target)
        # A GeoTIFF's own georeferencing comes before a world file, and a .prj can be shared.
        if owner and ending not in (*WORLD_FILES, PROJECTION):
            return sidecar, owner
        if ending in _MAY_STAND_ALONE and not target.exists():
            return sidecar, sidecar
    if target.suffix.lower() == ".shp" and not shared_projection(target):
        for grid in namesakes(target):
            if grid.suffix.lower() in GRIDS_WITH_PRJ:  # it would be given our CRS
                return target.with_suffix(PROJECTION), grid
    if (sheets := sheets_folder(target)) and sheets.is_dir():
        for other in target.parent.glob("*.vrt"):  # such as an earlier output, renamed
            if not same_file(other, target) and f">{sheets.name}/".encode() in other.read_bytes():
                return sheets, other
    return None


def may_write_style(target: Path) -> bool:
    """Whether the .qml of this name is free, or is that of the raster that is being replaced."""
    style, others = target.with_suffix(STYLE), namesakes(target)
    if not style.exists():
        return not others
    return (
        target.exists()
        and target.suffix.lower() not in VECTORS
        and all(other.suffix.lower() in VECTORS for other in others)
        and b"<renderer-v2" not in style.read_bytes()
    )


def _of_same_stem(layer: Path) -> list[Path]:
    stem = layer.stem.casefold()
    with suppress(OSError):
        # Names, not paths: a folder may hold a hundred thousand tiles.
        names = os.listdir(layer.parent)  # noqa: PTH208
        paths = (layer.parent / n for n in names if n.rpartition(".")[0].casefold() == stem)
        return sorted(path for path in paths if path.is_file())
    return []


def _sidecars(layer: Path) -> list[Path]:
    endings = _BY_FORMAT.get(layer.suffix.lower(), ())
    return [
        path
        for path in (_of_same_stem(layer) if endings else ())
        if path.suffix.lower() in endings and same_file(path, layer.with_suffix(path.suffix))
    ]


def _owner_of(file: Path) -> Path | None:
    for ending in _APPENDED:
        main = file.parent / file.name.removesuffix(ending)
        if main != file and main.is_file():
            return main
    return other_reader(file, file)


def _endings_read(layer: Path) -> tuple[str, ...]:
    ending = layer.suffix.lower()
    known = (_BY_FORMAT | _BY_OTHER_FORMAT).get(ending)
    endings = known or (() if ending in (*VECTORS, ".vrt", ".zip") else _OF_UNKNOWN_FORMAT)
    if any(layer.with_suffix(each).exists() for each in WORLD_FILES if each in endings):
        endings += (PROJECTION,)  # a world file has no CRS
    return (*endings, STYLE, ".qmd")


def _is_results(path: Path) -> bool:
    """Our results are JSON too, and often share a map's name."""
    if path.suffix.lower() != ".json":
        return False
    with suppress(OSError), path.open("rb") as file:
        return b'"verdict"' in file.read(32)
    return False
