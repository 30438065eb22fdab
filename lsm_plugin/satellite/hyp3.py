"""Finding and reading Sentinel-1 products of the Alaska Satellite Facility's HyP3 service.

They come as ZIPs or unpacked folders, and their file names say what they hold. An RTC product
(radiometric terrain correction) has backscatter, and an InSAR product has coherence.
"""

from __future__ import annotations

import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path, PurePosixPath

import numpy as np

from ..core.arrays import Floats
from ..core.errors import InputError
from ..raster.align import align
from ..raster.file import open_raster
from ..raster.grid import Grid
from ..raster.source import Derived, Source
from ..raster.window import Window

BACKSCATTER_NAME = re.compile(
    r"(?P<product>S1[A-Z]_\w\w_(?P<first>\d{8})T(?P<time>\d{6})_\w{3}_RTC\d+_[A-Z]_"
    r"(?P<radiometry>[gs])(?P<scale>[pad])\w{4}_[0-9A-F]{4})_(?P<polarisation>[VH]{2})\.tif"
)
COHERENCE_NAME = re.compile(
    r"(?P<product>S1[\w-]*?_(?P<first>\d{8})(T(?P<time>\d{6}))?_(?P<second>\d{8})(T\d{6})?_"
    r"(?P<polarisation>[VH]{2})\w*INT\d+\w*)_corr\.tif"
)
QUANTITY_BY_RADIOMETRY = {"g": "gamma0", "s": "sigma0", None: "coherence"}
POWER, AMPLITUDE, DECIBELS = "p", "a", "d"  # scales, by their letter in a file's name
UTC_TIME = re.compile(rb"UTC time: *([\d.]+)")
UNAFFECTED = 1  # in a layover and shadow map
LAND = 1  # in a water mask
MAX_FILES = 200_000
MAX_TEXT_BYTES = 100_000


@dataclass(frozen=True, kw_only=True)
class RadarImage:
    """The backscatter of one polarisation, or the coherence of one pair of acquisitions."""

    name: str
    """The name of its file."""
    path: str
    """For GDAL, as are the paths of the masks."""
    first_day: date
    last_day: date
    """The same as `first_day`, except for coherence."""
    seconds: float
    """After midnight, UTC. Sentinel-1 passes over each track at its own time of day."""
    channel: str
    """Only images of one channel are compared: 'coherence VV', 'gamma0 VH' and so on."""
    scale: str
    """POWER, AMPLITUDE or DECIBELS. Coherence counts as POWER, since it needs no conversion."""
    layover_path: str | None
    """The product's map of layover and shadow, where the radar cannot see the slope."""
    water_path: str | None

    @property
    def is_coherence(self) -> bool:
        return self.channel.startswith("coherence")

    @property
    def span_days(self) -> int:
        return (self.last_day - self.first_day).days

    @property
    def files(self) -> list[str]:
        return [path for path in (self.path, self.layover_path, self.water_path) if path]

    def on_grid(self, grid: Grid, track_layover_paths: Sequence[str]) -> Source:
        """Read power or coherence, mask layover and shadow, and then average it onto the grid.

        An image without its own map of layover uses the others of its track.
        """
        image = _open(self.path, self.name)
        layover_paths = [self.layover_path] if self.layover_path else track_layover_paths
        layover_maps = [
            align(_open(path, self.name), image.grid, nearest=True, may_miss=True)
            for path in layover_paths
        ]

        def to_masked_power(_: Window, values: Floats, *layover: Floats) -> Floats:
            if self.scale == DECIBELS:
                values = np.exp(values * np.float32(np.log(10) / 10))
            else:
                values[values <= 0] = np.nan
            if layover:  # neighbouring frames each map a part
                values[~np.any([codes == UNAFFECTED for codes in layover], axis=0)] = np.nan
            return values**2 if self.scale == AMPLITUDE else values

        power = Derived(self.name, image.grid, image.bands, to_masked_power, (image, *layover_maps))
        return align(power, grid, may_miss=True)


def water_masks(images: Sequence[RadarImage], grid: Grid) -> list[Source]:
    """Read the products' water masks on the grid, as 1 on water. Those on one grid count once."""

    def is_water(_: Window, codes: Floats) -> Floats:
        return (codes != LAND).astype(np.float32)

    masks = [_open(image.water_path, image.name) for image in images if image.water_path]
    water = [
        Derived(mask.name, mask.grid, mask.bands, is_water, (mask,))
        for mask in {mask.grid: mask for mask in masks}.values()
    ]
    return [align(mask, grid, nearest=True, may_miss=True) for mask in water]


def _open(path: str, name: str) -> Source:
    return open_raster(path, name, drivers=("GTiff",)).require_one_band()


@dataclass(frozen=True)
class _File:
    """A file on disk, or a member of the ZIP at `path`."""

    path: Path
    member: str = ""

    @property
    def name(self) -> str:
        return PurePosixPath(self.member).name if self.member else self.path.name

    @property
    def gdal_path(self) -> str:
        if self.member:
            return f"/vsizip/{{{self.path.resolve().as_posix()}}}/{self.member}"
        return str(self.path)

    def read_start(self) -> bytes:
        path = zipfile.Path(self.path, self.member) if self.member else self.path
        with path.open("rb") as file:
            return file.read(MAX_TEXT_BYTES)


def find_images(paths: Sequence[Path]) -> list[RadarImage]:
    """Find the images in folders, at any depth, in ZIPs, and in the products of single files.

    A product that is there twice counts once. The images are in the order of their names.

    Raises
    ------
    InputError
        If a ZIP is damaged, a folder has over MAX_FILES files, or an image's time is unclear.
    """
    files: dict[str, _File] = {}
    for path in paths:
        for count, file in enumerate(_files_at(path)):
            files.setdefault(file.name, file)
            if count > MAX_FILES:
                raise InputError(
                    "The folder '{folder}' holds over {limit:,} files. Choose the one with the "
                    "HyP3 products.",
                    folder=path,
                    limit=MAX_FILES,
                )
    return [
        _describe_image(match, files)
        for name in sorted(files)
        if (match := BACKSCATTER_NAME.fullmatch(name) or COHERENCE_NAME.fullmatch(name))
    ]


def _describe_image(name_match: re.Match[str], files: Mapping[str, _File]) -> RadarImage:
    name, fields = name_match[0], name_match.groupdict()
    product = fields["product"]
    try:
        days = [
            datetime.strptime(text, "%Y%m%d").date()
            for text in (fields["first"], fields.get("second", fields["first"]))
        ]
        seconds = _seconds_after_midnight(fields["time"], files.get(f"{product}.txt"))
    except ValueError as error:
        raise InputError(
            "It is not clear when '{file}' was taken. Keep HyP3's own file names, and the "
            ".txt file of each product beside its images.",
            file=name,
        ) from error
    layover, water = files.get(f"{product}_ls_map.tif"), files.get(f"{product}_water_mask.tif")
    return RadarImage(
        name=name,
        path=files[name].gdal_path,
        first_day=min(days),
        last_day=max(days),
        seconds=seconds,
        channel=f"{QUANTITY_BY_RADIOMETRY[fields.get('radiometry')]} {fields['polarisation']}",
        scale=fields.get("scale", POWER),
        layover_path=layover.gdal_path if layover else None,
        water_path=water.gdal_path if water else None,
    )


def _seconds_after_midnight(time: str | None, parameter_file: _File | None) -> float:
    """`time` is HHMMSS. Burst products leave it out of their names, and have it in a text file."""
    if time:
        return 3600 * int(time[:2]) + 60 * int(time[2:4]) + int(time[4:])
    if parameter_file and (match := UTC_TIME.search(parameter_file.read_start())):
        return float(match[1])
    raise ValueError("no time of day")


def _files_at(path: Path) -> Iterator[_File]:
    if not path.is_file():
        return _expand_zips(path.rglob("*"))
    if path.suffix.lower() == ".zip":
        return _expand_zips([path])
    product = path.name.rpartition("_")[0]  # a single image brings its product's other files
    return _expand_zips(path.parent.glob(f"{product}*"))


def _expand_zips(paths: Iterable[Path]) -> Iterator[_File]:
    for path in paths:
        if path.suffix.lower() != ".zip" or path.is_dir():
            yield _File(path)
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
        yield from (_File(path, member) for member in members)
