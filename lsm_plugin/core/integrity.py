"""Checks that a written file is complete.

Qt, QGIS and GDAL may report success after a write that failed, as on a full disk.
"""

from __future__ import annotations

import re
import zipfile
import zlib
from pathlib import Path
from xml.parsers import expat

from .errors import InputError
from .language import tr

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def write_error(file: Path, reason: object) -> InputError:
    """Return the error to raise for a write that failed."""
    return InputError(
        "Cannot write '{file}' ({reason}). Free some disk space, or choose another folder.",
        file=file.name,
        reason=(str(reason).splitlines() or [""])[0],
    )


def incomplete_file_error(file: Path) -> InputError:
    """Return the error to raise for a write that seemed to succeed, but left a partial file."""
    return write_error(file, tr("only a part of it was stored"))


def check_complete(path: Path) -> None:
    """Raise an InputError if a PDF, PNG, ZIP or XML file, or its .aux.xml, is incomplete."""
    checks = {".pdf": _is_pdf, ".png": _is_png, ".qgz": _is_zip, ".zip": _is_zip}
    try:
        is_complete = checks.get(path.suffix.lower(), _is_xml)(path)
    except (OSError, EOFError, zlib.error, zipfile.BadZipFile, expat.ExpatError):
        is_complete = False
    if not is_complete:
        raise incomplete_file_error(path)
    check_aux_xml(path)


def check_aux_xml(path: Path) -> None:
    """Raise an InputError if a raster's .aux.xml is incomplete. GDAL would at most warn."""
    if (auxiliary := path.with_name(f"{path.name}.aux.xml")).exists():
        check_complete(auxiliary)


def _is_pdf(path: Path) -> bool:
    """A PDF ends with the position of its index, which is wrong if any earlier byte was lost."""
    content = path.read_bytes()
    end = re.search(rb"startxref\s+(\d+)\s+%%EOF ?\r?\n\Z", content[-64:])
    return end is not None and content.startswith(b"xref", int(end[1]))


def _is_png(path: Path) -> bool:
    """Check every chunk, up to the last. Each has a length, a type, data and a checksum."""
    content = path.read_bytes()
    start = len(PNG_SIGNATURE)
    while start < len(content):
        data_length = int.from_bytes(content[start : start + 4], "big")
        data_end = start + 8 + data_length
        type_and_data = content[start + 4 : data_end]
        if zlib.crc32(type_and_data).to_bytes(4, "big") != content[data_end : data_end + 4]:
            return False
        if type_and_data.startswith(b"IEND"):
            return True
        start = data_end + 4
    return False


def _is_zip(path: Path) -> bool:
    with zipfile.ZipFile(path) as archive:
        # QGIS writes a project to a temporary file, and zips whatever arrived there.
        projects = [name for name in archive.namelist() if name.endswith(".qgs")]
        for name in projects:
            expat.ParserCreate().Parse(archive.read(name), True)
        return archive.testzip() is None and (bool(projects) or path.suffix.lower() != ".qgz")


def _is_xml(path: Path) -> bool:
    return bool(expat.ParserCreate().Parse(path.read_bytes(), True))
