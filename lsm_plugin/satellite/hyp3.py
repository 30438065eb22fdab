"""Sentinel-1 products as ASF HyP3 delivers them: ZIPs or their folders, known by their names."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from pathlib import Path, PurePosixPath

import numpy as np

from ..core.errors import InputError
from ..raster.align import align
from ..raster.file import open_raster
from ..raster.grid import Grid, Window
from ..raster.source import Derived, Source, Values

BACKSCATTER = re.compile(
    r"(?P<product>S1[A-Z]_\w\w_(?P<first>\d{8})T(?P<time>\d{6})_\w{3}_RTC\d+_[A-Z]_"
    r"(?P<radiometry>[gs])(?P<scale>[pad])\w{4}_[0-9A-F]{4})_(?P<polarisation>[VH]{2})\.tif"
)
COHERENCE = re.compile(
    r"(?P<product>S1[\w-]*?_(?P<first>\d{8})(T(?P<time>\d{6}))?_(?P<second>\d{8})(T\d{6})?_"
    r"(?P<polarisation>[VH]{2})\w*INT\d+\w*)_corr\.tif"
)
UTC_TIME = re.compile(rb"UTC time: *([\d.]+)")
CLEAN = 1  # in a layover and shadow map, as on land in a water mask
MAX_FILES = 200_000
LONGEST_TEXT = 100_000  # bytes


@dataclass(frozen=True)
class Image:
    """One polarisation's backscatter, or one pair's coherence."""

    name: str
    path: str
    days: tuple[date, date]
    seconds: float
    """After midnight, UTC. Sentinel-1 passes over each track at its own time of day."""
    channel: str
    """Only images of one channel are compared: 'coherence VV', 'gamma0 VH' and so on."""
    scale: str
    """p for power or coherence, a for amplitude, d for decibels."""
    layover: str | None
    water: str | None

    @property
    def files(self) -> list[str]:
        return [path for path in (self.path, self.layover, self.water) if path]

    def on(self, grid: Grid, layover: Sequence[str]) -> Source:
        """Power or coherence, masked on its own cells and then averaged onto the grid."""
        image = _open(self.path, self.name)

        def clean(_: Window, values: Values, *masks: Values) -> Values:
            if self.scale == "d":
                values = np.exp(values * np.float32(np.log(10) / 10))
            else:
                values[values <= 0] = np.nan
            if layover:  # neighbouring frames each map a part
                values[~np.any([each == CLEAN for each in masks], axis=0)] = np.nan
            return values**2 if self.scale == "a" else values

        masks = (
            align(_open(path, self.name), image.grid, nearest=True, may_miss=True)
            for path in layover
        )
        return align(
            Derived(self.name, image.grid, image.bands, clean, (image, *masks)), grid, may_miss=True
        )


def water_of(images: Sequence[Image], grid: Grid) -> list[Source]:
    """Each water mask, as 1 on water. Products of one place have the same."""
    masks = [_open(image.water, image.name) for image in images if image.water]
    return [
        align(
            Derived(
                mask.name,
                mask.grid,
                mask.bands,
                lambda _, v: (v != CLEAN).astype(np.float32),
                (mask,),
            ),
            grid,
            nearest=True,
            may_miss=True,
        )
        for mask in {mask.grid: mask for mask in masks}.values()
    ]


def _open(path: str, name: str) -> Source:
    return open_raster(path, name, drivers=("GTiff",)).single()


def find_images(places: Sequence[Path]) -> list[Image]:
    """In folders at any depth, and in ZIPs. A product that is there twice counts once."""
    files: dict[str, tuple[str, Callable[[], bytes]]] = {}
    for place in places:
        for count, (name, path, read) in enumerate(_files_in(place)):
            files.setdefault(name, (path, read))
            if count > MAX_FILES:
                raise InputError(
                    "The folder '{folder}' holds over {limit:,} files. Choose the one with the "
                    "HyP3 products.",
                    folder=place,
                    limit=MAX_FILES,
                )
    images = []
    for name, (path, _) in sorted(files.items()):
        if found := BACKSCATTER.fullmatch(name) or COHERENCE.fullmatch(name):
            part = found.groupdict()
            kind = {"g": "gamma0", "s": "sigma0", None: "coherence"}[part.get("radiometry")]
            layover, water = (
                files.get(f"{part['product']}_{mask}.tif", (None,))[0]
                for mask in ("ls_map", "water_mask")
            )
            try:
                first, second = (
                    datetime.strptime(part.get(key, part["first"]), "%Y%m%d").date()
                    for key in ("first", "second")
                )
                seconds = _seconds(part["time"], files.get(f"{part['product']}.txt"))
            except ValueError as error:
                raise InputError(
                    "It is not clear when '{file}' was taken. Keep HyP3's own file names, and the "
                    ".txt file of each product beside its images.",
                    file=name,
                ) from error
            days, channel = (
                (min(first, second), max(first, second)),
                f"{kind} {part['polarisation']}",
            )
            images.append(
                Image(name, path, days, seconds, channel, part.get("scale", "p"), layover, water)
            )
    return images


def _seconds(time: str | None, parameters: tuple[str, Callable[[], bytes]] | None) -> float:
    """Burst products leave the time out of their names."""
    if time:
        return 3600 * int(time[:2]) + 60 * int(time[2:4]) + int(time[4:])
    if parameters and (found := UTC_TIME.search(parameters[1]())):
        return float(found[1])
    raise ValueError("no time of day")


def _files_in(place: Path) -> Iterator[tuple[str, str, Callable[[], bytes]]]:
    """Each file's name, its path for GDAL, and a way to read its start."""
    if place.is_file() and place.suffix.lower() != ".zip":
        yield from _files_in_folder(place.parent.glob(f"{place.name.rpartition('_')[0]}*"))
    else:
        yield from _files_in_folder([place] if place.is_file() else place.rglob("*"))


def _files_in_folder(paths: Iterable[Path]) -> Iterator[tuple[str, str, Callable[[], bytes]]]:
    for path in paths:
        if path.suffix.lower() != ".zip" or path.is_dir():
            yield path.name, str(path), partial(_start_of, path, None)
            continue
        try:
            with zipfile.ZipFile(path) as archive:
                members = archive.namelist()
        except (zipfile.BadZipFile, OSError) as error:
            if not path.name.startswith("S1"):
                continue
            raise InputError(
                "'{file}' is damaged or incomplete. Download it again.", file=path.name
            ) from error
        for member in members:
            address = f"/vsizip/{{{path.resolve().as_posix()}}}/{member}"
            yield PurePosixPath(member).name, address, partial(_start_of, path, member)


def _start_of(path: Path, member: str | None) -> bytes:
    with (zipfile.Path(path, member) if member else path).open("rb") as file:
        return file.read(LONGEST_TEXT)
