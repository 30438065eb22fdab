"""Whether a file is whole. Qt, QGIS and GDAL may report success after a write that failed."""

from __future__ import annotations

import re
import zipfile
import zlib
from pathlib import Path
from xml.parsers import expat

from .errors import InputError
from .language import tr


def cannot_write(file: Path, reason: object) -> InputError:
    """The error for a write that failed."""
    return InputError(
        "Cannot write '{file}' ({reason}). Free some disk space, or choose another folder.",
        file=file.name,
        reason=(str(reason).splitlines() or [""])[0],
    )


def incomplete(file: Path) -> InputError:
    """The error for a write that seemed to succeed."""
    return cannot_write(file, tr("only a part of it was stored"))


def check_whole(path: Path) -> None:
    """Refuse a PDF, PNG, ZIP or XML file that is cut short, and likewise its .aux.xml."""
    checks = {".pdf": _is_pdf, ".png": _is_png, ".qgz": _is_zip, ".zip": _is_zip}
    try:
        whole = checks.get(path.suffix.lower(), _is_xml)(path)
    except (OSError, EOFError, zlib.error, zipfile.BadZipFile, expat.ExpatError):
        whole = False
    if not whole:
        raise incomplete(path)
    check_auxiliary(path)


def check_auxiliary(path: Path) -> None:
    """Refuse a raster's .aux.xml that is cut short, of which GDAL at most warns."""
    if (auxiliary := path.with_name(f"{path.name}.aux.xml")).exists():
        check_whole(auxiliary)


def _is_pdf(path: Path) -> bool:
    """It ends with the position of its index, which is wrong if anything before was lost."""
    content = path.read_bytes()
    end = re.search(rb"startxref\s+(\d+)\s+%%EOF ?\r?\n\Z", content[-64:])
    return end is not None and content.startswith(b"xref", int(end[1]))


def _is_png(path: Path) -> bool:
    content, start = path.read_bytes(), 8
    while start < len(content):
        end = start + 8 + int.from_bytes(content[start : start + 4], "big")
        if zlib.crc32(content[start + 4 : end]).to_bytes(4, "big") != content[end : end + 4]:
            return False
        if content[start + 4 : start + 8] == b"IEND":
            return True
        start = end + 4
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
