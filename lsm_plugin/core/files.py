"""Outputs appear whole and together, or not at all."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from .errors import InputError

RESOURCES = Path(__file__).resolve().parents[2] / "resources"

_APPENDED_SIDECARS = (".aux.xml", ".ovr", ".msk", ".vat.dbf", ".vat.cpg", "-wal", "-shm")
_SHEETS_AND_SIDECARS = f"{'[0-9]' * 6}_{'[0-9]' * 6}.tif*"
_RASTER_SIDECARS = (".tfw",)
_REPLACED_SIDECARS = {
    ".tif": _RASTER_SIDECARS,
    ".tiff": _RASTER_SIDECARS,
    ".shp": (".qix", ".sbn", ".sbx", ".prj", ".cpg"),
}


def cache_folder() -> Path:
    root = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(root or Path.home() / ".cache", "lsm")


def sheets_folder(raster: Path) -> Path | None:
    """Where a VRT output keeps its GeoTIFFs; None for any other file."""
    return raster.with_name(f"{raster.stem}_sheets") if raster.suffix.lower() == ".vrt" else None


def unfinished_folder(raster: Path) -> Path:
    """Where a VRT output's sheets wait until it is in its place."""
    return raster.with_name(f"{raster.name}.unfinished")


class Staging:
    """Hands out scratch paths beside the targets, and renames the files on a clean exit."""

    def __init__(self) -> None:
        self._folders: dict[Path, Path] = {}
        self._inputs: dict[Path, str] = {}
        self._scratch: list[Path] = []

    def protect(self, paths: Iterable[str], layer: str) -> None:
        """Name the files of an input, which no output may then replace."""
        self._inputs.update({Path(path).resolve(): layer for path in paths})
        for target in self._folders:
            self.check_not_input(target)

    def stage(self, target: str | Path) -> Path:
        """The path to write in place of `target`. Files written beside it move with it."""
        target = Path(target).resolve()
        self.check_not_input(target)
        if target in self._folders:
            raise InputError(
                "Two outputs are both set to '{path}'. Give each its own file.", path=target
            )
        if target.exists() and not target.is_file():
            raise InputError("The output '{path}' is not a file. Give a file name.", path=target)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            self._folders[target] = Path(tempfile.mkdtemp(prefix=".lsm-", dir=target.parent))
        except OSError as error:
            raise InputError(
                "Cannot write '{path}': {reason}. Choose another folder.",
                path=target,
                reason=error.strerror,
            ) from error
        return self._folders[target] / target.name

    def scratch(self, parent: str) -> Path:
        """A new folder that is removed when the run ends."""
        self._scratch.append(Path(tempfile.mkdtemp(prefix="lsm-", dir=parent)))
        return self._scratch[-1]

    def check_not_input(self, target: Path) -> None:
        sheets = sheets_folder(target)
        for path in self._inputs:
            if path == target or path.parent == sheets:
                raise InputError(
                    "The output '{path}' would overwrite the input '{layer}'. Choose another file.",
                    path=target,
                    layer=self._inputs[path],
                )

    def input_states(self) -> list[tuple[Path, int, int]]:
        """Each input file's size and time."""
        states = ((path, path.stat()) for path in sorted(self._inputs) if path.exists())
        return [(path, state.st_size, state.st_mtime_ns) for path, state in states]

    def __enter__(self) -> Staging:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if failure is None:
                for target, folder in self._folders.items():
                    _publish(folder, target)
                for target in filter(sheets_folder, self._folders):
                    shutil.rmtree(unfinished_folder(target), ignore_errors=True)
        finally:
            for folder in (*self._folders.values(), *self._scratch):
                shutil.rmtree(folder, ignore_errors=True)


def _publish(folder: Path, target: Path) -> None:
    # The main file goes first: if it is locked, the old one keeps its sidecars.
    written = sorted(folder.iterdir(), key=lambda path: path.name != target.name)
    for path in written:
        if path.is_dir():
            if path == sheets_folder(folder / target.name):
                for old in target.with_name(path.name).glob(_SHEETS_AND_SIDECARS):
                    old.unlink()
            shutil.copytree(
                path, target.with_name(path.name), copy_function=shutil.move, dirs_exist_ok=True
            )
            continue
        new = path.replace(target.with_name(path.name))
        sidecars = {new.name + suffix for suffix in _APPENDED_SIDECARS}
        sidecars |= {new.stem + end for end in _REPLACED_SIDECARS.get(new.suffix.lower(), ())}
        for name in sidecars - {each.name for each in written}:
            new.with_name(name).unlink(missing_ok=True)
