"""Short hashes that identify data by its content."""

import hashlib

HEX_DIGITS = 24


def digest(*values: object) -> str:
    """Return a hash of the bytes of each array, and of the `repr` of any other value.

    Digests are stored in models, results and rasters, so the `repr` of whatever is hashed is part
    of those file formats.
    """
    sha = hashlib.sha256()
    for value in values:
        sha.update(value.tobytes() if hasattr(value, "tobytes") else repr(value).encode())
    return sha.hexdigest()[:HEX_DIGITS]
