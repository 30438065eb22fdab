"""The part of `Run` that reads plain values: text, numbers, choices and paths."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from ...lsm_plugin.core.digest import digest
from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.job import Job
from ...lsm_plugin.core.names import quote_names
from ...lsm_plugin.core.staging import Staging
from .arguments import Arguments
from .layers import without_credentials
from .number_input import read_number, read_number_list

Value = TypeVar("Value")


def file_states(paths: Iterable[str]) -> list[tuple[int, int]]:
    """Return each file's size and time, skipping the statistics that QGIS writes beside rasters."""
    files = (Path(path) for path in paths if not path.endswith(".aux.xml"))
    return [(file.stat().st_size, file.stat().st_mtime_ns) for file in files if file.exists()]


class ValueReader:
    """Reads parameters by name, checks them, and records them in the job's provenance.

    A value that cannot be used raises an InputError that names the parameter.
    """

    def __init__(self, arguments: Arguments, job: Job, staging: Staging) -> None:
        self.job = job
        self.context = arguments.context
        self._arguments = arguments
        self._staging = staging

    def is_set(self, name: str) -> bool:
        """Tell whether a parameter has a value, from the user or by default."""
        return self._arguments.raw(name) is not None

    def text(self, name: str) -> str:
        """Read text without its outer spaces; '' if it is not set."""
        return self._record_setting(name, self._arguments.convert(name, "String").strip())

    def url_or_path(self, name: str) -> str:
        """Read a URL or a path. Any password or token in it is left out of the provenance."""
        text = self._arguments.convert(name, "String").strip()
        self._record_setting(name, without_credentials(text))
        is_local = text and "://" not in text
        self.protect([text] if is_local else [], name)
        return text

    def flag(self, name: str) -> bool:
        """Read a checkbox."""
        return self._record_setting(name, self._arguments.convert(name, "Boolean"))

    def integer(self, name: str) -> int:
        """Read a whole number within the parameter's range."""
        return self._record_setting(name, int(self._read_number(name)))

    def number(self, name: str) -> float:
        """Read a number within the parameter's range; 0 if it is optional and not set."""
        value = self._read_number(name)
        self._record_setting(name, value if self.is_set(name) else "")
        return value

    def optional_number(self, name: str) -> float | None:
        """Read a number for which 0 is a real value; None if it is not set."""
        return self.number(name) if self.is_set(name) else None

    def numbers(self, name: str, least: float, most: float) -> list[float]:
        """Read text that lists numbers from `least` to `most`. Repeats are dropped."""
        return read_number_list(name, self.text(name), least, most)

    def choice(self, name: str) -> str:
        """Read the word of the chosen option."""
        return self.choices(name)[0]

    def choices(self, name: str) -> list[str]:
        """Read the words of the chosen options, of which there is at least one.

        A graphical model may give positions instead of words. QGIS would silently turn those, and
        any typo, into the default, so the raw value is read here.
        """
        options = self._arguments.definition(name).options()
        raw = self._arguments.raw(name)
        words = []
        for item in raw if isinstance(raw, (list, tuple)) else [raw]:
            for word in filter(None, map(str.strip, str(item).split(","))):
                is_position = word.isdecimal() and int(word) < len(options)
                words.append(options[int(word)] if is_position else word)
        if not words or set(words) - set(options):
            raise InputError(
                "{name} is {given}. Choose from {options}.",
                name=name,
                given=quote_names(words),
                options=quote_names(options),
            )
        self._record_setting(name, ",".join(words))
        return list(dict.fromkeys(words))

    def file(self, name: str) -> Path:
        """Read the path of an input file, and protect the file from being overwritten."""
        path = self._record_setting(name, self._arguments.convert(name, "File"))
        self.protect([path], name)
        return Path(path)

    def files(self, name: str) -> list[Path]:
        """Read the paths of one or more existing files, and protect them from being overwritten."""
        paths = self._record_setting(name, self._arguments.convert(name, "FileList"))
        for path in paths or [""]:
            if not Path(path).is_file():
                raise InputError("There is no file '{path}'. Check {name}.", path=path, name=name)
            self._staging.protect([path], Path(path).name)
        return list(map(Path, paths))

    def folder(self, name: str) -> Path:
        """Read the path of an existing folder. Call `protect` on the files that you read in it."""
        path = Path(self._record_setting(name, self._arguments.convert(name, "File")))
        if not path.exists():
            raise InputError("There is no folder '{path}'. Check {name}.", path=path, name=name)
        return path

    def protect(self, paths: list[str], layer: str) -> None:
        """Register further input files, which no output may replace. Messages call them `layer`."""
        self._staging.protect(paths, layer)
        self._add_to_stamp(file_states(paths))

    def _read_number(self, name: str) -> float:
        return read_number(self._arguments.definition(name), self._arguments.raw(name))

    def _record_setting(self, name: str, value: Value) -> Value:
        self.job.provenance["settings"][name] = value
        return value

    def _add_to_stamp(self, *content: object) -> None:
        """The stamp tells this run from one on other data of the same names, as when resuming."""
        self.job.provenance["stamp"] = digest(self.job.provenance.get("stamp"), *content)
