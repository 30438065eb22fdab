"""The certificate authorities that downloads trust, as one file for both requests and GDAL."""

import hashlib
import os
import re
from pathlib import Path

import requests

from ..core.errors import InputError
from ..core.folders import cache_folder
from ..core.resume import write_atomically

BUNDLE_VARIABLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE", "GDAL_CURL_CA_BUNDLE")
# How Python reports an untrusted certificate, and how curl does with each of its TLS libraries.
UNTRUSTED_MESSAGE = re.compile("certificate verif|SSL certificate|untrusted.root", re.IGNORECASE)


def certificate_bundle(authorities: bytes) -> Path:
    """Join the bundles that the environment names, or else requests' own, with `authorities` (PEM).

    The result is the path of a file in the cache. All the variables count, since QGIS's installers
    set some of them and the user another.

    Raises
    ------
    InputError
        If a variable names something that cannot be read.
    """
    bundles = [_read_bundle(variable) for variable in BUNDLE_VARIABLES if os.environ.get(variable)]
    bundles = bundles or [Path(requests.utils.DEFAULT_CA_BUNDLE_PATH).read_bytes()]
    content = b"\n".join(dict.fromkeys([*bundles, authorities]))
    path = cache_folder() / "certificates" / f"{hashlib.sha256(content).hexdigest()[:16]}.pem"
    if not path.is_file():
        write_atomically(path, content)
    return path


def _read_bundle(variable: str) -> bytes:
    path = Path(os.environ[variable])
    try:
        files = sorted(filter(Path.is_file, path.iterdir())) if path.is_dir() else [path]
        return b"\n".join(file.read_bytes() for file in files)
    except OSError:
        raise InputError(
            "The certificate bundle '{path}', which {variable} names, cannot be read. "
            "Correct that environment variable, or remove it.",
            path=path,
            variable=variable,
        ) from None


def refuse_untrusted(error: BaseException, catalog: str) -> None:
    """Raise an InputError with the remedy, if a request failed over the server's certificate."""
    if UNTRUSTED_MESSAGE.search(str(error)):
        raise InputError(
            "The certificate of '{catalog}', or of the server that holds its files, is not "
            "trusted. If your network inspects secure connections, add its certificate authority "
            "in QGIS's options, under Authentication, or name its PEM file in the environment "
            "variable REQUESTS_CA_BUNDLE.",
            catalog=catalog,
        ) from None
