"""Works out which files make up a layer, and which of them it shares with another layer.

A sidecar is a file that goes with a layer's main file, such as its .prj, .dbf or .aux.xml. Layers
with the same stem, such as area.shp and area.asc, may read the same sidecar. Replacing one layer
must then leave the other intact.
"""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

STYLE_SUFFIX = ".qml"
PRJ_SUFFIX = ".prj"
WORLD_FILES = (".tfw", ".tifw", ".tiffw", ".pgw", ".pngw", ".wld")
VECTOR_SUFFIXES = (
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
"""The formats in which vector outputs can be written."""
GRIDS_WITH_PRJ = (".asc", ".bil", ".bip", ".bsq", ".flt", ".sdat")
"""Rasters whose only CRS is the .prj beside them."""

# Added to the whole name, as in dem.tif.ovr, so they belong to one file.
_APPENDED_SUFFIXES = (
    ".aux.xml",
    ".ovr",
    ".msk",
    ".vat.dbf",
    ".vat.cpg",
    "-wal",
    "-shm",
    "-journal",
)
# In place of the extension, as in dem.tfw, so layers of one name may share them.
_SIDECARS_BY_FORMAT = {
    ".shp": (".shx", ".dbf", ".prj", ".qpj", ".cpg", ".qix", ".sbn", ".sbx"),
    ".dbf": (".cpg",),
    ".tab": (".dat", ".map", ".id", ".ind"),
    ".gml": (".xsd", ".gfs"),
    ".csv": (".csvt", ".prj"),
    ".tif": (".tfw", ".tifw", ".wld"),
    ".tiff": (".tfw", ".tiffw", ".wld"),
    ".png": (".pgw", ".pngw", ".wld"),
}

_SIDECARS_BY_READ_ONLY_FORMAT = {
    ".xml": (".xsd", ".gfs"),
    ".tsv": (".csvt", ".prj"),
    ".psv": (".csvt", ".prj"),
}
_SIDECARS_OF_UNKNOWN_FORMAT = (".prj", ".hdr", ".wld")
# Without their main file, these may be data in their own right.
_MAY_STAND_ALONE = (".dbf", ".dat", ".map", ".xsd")
_NOT_LAYERS = {".html", ".htm", ".lsm", ".pdf", ".qgz", ".qgs", ".log", ".md", ".py", ".model3"}
_NOT_LAYERS |= {STYLE_SUFFIX, ".qmd", ".sld", ".hdr", ".aux", ".rrd", ".jgw", ".docx", ".bak"}
_NOT_LAYERS |= {ending for endings in _SIDECARS_BY_FORMAT.values() for ending in endings}
_SHEET_PATTERN = f"{'[0-9]' * 6}_{'[0-9]' * 6}.tif*"


class Conflict(NamedTuple):
    """A file that an output would have to change, although it belongs to another layer."""

    file: Path
    layer: Path


def sheets_folder(raster: Path) -> Path | None:
    """Return the folder in which a VRT output keeps its GeoTIFFs; None for any other file."""
    return raster.with_name(f"{raster.stem}_sheets") if raster.suffix.lower() == ".vrt" else None


def same_file(first: Path, second: Path) -> bool:
    """Tell whether two resolved paths name one file, also on a disk that ignores case."""
    if first == second:
        return True
    with suppress(OSError):
        return str(first).casefold() == str(second).casefold() and first.samefile(second)
    return False


def layers_of_same_stem(layer: Path) -> list[Path]:
    """List the other layers in the folder that differ from this one only in their extension."""
    return [
        path
        for path in _files_of_same_stem(layer)
        if path.suffix.lower() not in _NOT_LAYERS
        and not path.name.lower().endswith(_APPENDED_SUFFIXES)
        and not same_file(path, layer)
        and not _is_results(path)
    ]


def other_layer_reading(sidecar: Path, layer: Path) -> Path | None:
    """Find a layer besides `layer` that reads this sidecar, or would if it existed."""
    ending = sidecar.suffix.lower()
    return next(
        (path for path in layers_of_same_stem(layer) if ending in _sidecar_suffixes(path)), None
    )


def files_replaced_with(layer: Path) -> list[Path]:
    """List the files that go when a layer is replaced: all but its style and shared ones."""
    appended = [layer.with_name(layer.name + ending) for ending in _APPENDED_SUFFIXES]
    unshared = [path for path in _sidecars(layer) if not other_layer_reading(path, layer)]
    sheets = sheets_folder(layer)
    paths = (layer, *appended, *unshared, *(sorted(sheets.glob(_SHEET_PATTERN)) if sheets else ()))
    return [path for path in paths if path.is_file()]


def shared_projection(layer: Path) -> Path | None:
    """Find another layer's .prj file from which this layer would take its CRS too."""
    shared = (path for path in _sidecars(layer) if other_layer_reading(path, layer))
    return next((path for path in shared if path.suffix.lower() == PRJ_SUFFIX), None)


def find_conflict(target: Path) -> Conflict | None:
    """Find a file of another layer that writing `target` would change, if there is one."""
    if target.exists() and (owner := _owner_of(target)):
        return Conflict(target, owner)
    for sidecar in _sidecars(target):
        ending = sidecar.suffix.lower()
        owner = other_layer_reading(sidecar, target)
        # A GeoTIFF's own georeferencing comes before a world file, and a .prj can be shared.
        if owner and ending not in (*WORLD_FILES, PRJ_SUFFIX):
            return Conflict(sidecar, owner)
        if ending in _MAY_STAND_ALONE and not target.exists():
            return Conflict(sidecar, sidecar)
    if target.suffix.lower() == ".shp" and not shared_projection(target):
        for grid in layers_of_same_stem(target):
            if grid.suffix.lower() in GRIDS_WITH_PRJ:  # it would be given our CRS
                return Conflict(target.with_suffix(PRJ_SUFFIX), grid)
    if (sheets := sheets_folder(target)) and sheets.is_dir():
        for other in target.parent.glob("*.vrt"):  # such as an earlier output, renamed
            if not same_file(other, target) and f">{sheets.name}/".encode() in other.read_bytes():
                return Conflict(sheets, other)
    return None


def may_write_style(target: Path) -> bool:
    """Tell whether the .qml of this name is free, or belongs to the raster being replaced."""
    style = target.with_suffix(STYLE_SUFFIX)
    others = layers_of_same_stem(target)
    if not style.exists():
        return not others
    return (
        target.exists()
        and target.suffix.lower() not in VECTOR_SUFFIXES
        and all(other.suffix.lower() in VECTOR_SUFFIXES for other in others)
        and b"<renderer-v2" not in style.read_bytes()  # which marks a vector layer's style
    )


def _files_of_same_stem(layer: Path) -> list[Path]:
    stem = layer.stem.casefold()
    with suppress(OSError):
        # Names, not paths: a folder may hold a hundred thousand tiles.
        names = os.listdir(layer.parent)  # noqa: PTH208
        paths = (
            layer.parent / name for name in names if name.rpartition(".")[0].casefold() == stem
        )
        return sorted(path for path in paths if path.is_file())
    return []


def _sidecars(layer: Path) -> list[Path]:
    endings = _SIDECARS_BY_FORMAT.get(layer.suffix.lower(), ())
    return [
        path
        for path in (_files_of_same_stem(layer) if endings else ())
        if path.suffix.lower() in endings and same_file(path, layer.with_suffix(path.suffix))
    ]


def _owner_of(file: Path) -> Path | None:
    for ending in _APPENDED_SUFFIXES:
        main = file.parent / file.name.removesuffix(ending)
        if main != file and main.is_file():
            return main
    return other_layer_reading(file, file)


def _sidecar_suffixes(layer: Path) -> tuple[str, ...]:
    ending = layer.suffix.lower()
    known = (_SIDECARS_BY_FORMAT | _SIDECARS_BY_READ_ONLY_FORMAT).get(ending)
    endings = known or (
        () if ending in (*VECTOR_SUFFIXES, ".vrt", ".zip") else _SIDECARS_OF_UNKNOWN_FORMAT
    )
    if any(layer.with_suffix(suffix).exists() for suffix in WORLD_FILES if suffix in endings):
        endings += (PRJ_SUFFIX,)  # a world file has no CRS
    return (*endings, STYLE_SUFFIX, ".qmd")


def _is_results(path: Path) -> bool:
    """Our results are JSON too, and often share a map's name."""
    if path.suffix.lower() != ".json":
        return False
    with suppress(OSError), path.open("rb") as file:
        return b'"verdict"' in file.read(32)
    return False
