"""Making GDAL raise exceptions, without changing how GDAL behaves for other plugins."""

from collections.abc import Iterator
from contextlib import contextmanager

from osgeo import gdal, ogr, osr


@contextmanager
def strict_gdal() -> Iterator[None]:
    """Make GDAL, OGR and OSR raise `RuntimeError` on failure, in the calling thread only."""
    with gdal.ExceptionMgr(), ogr.ExceptionMgr(), osr.ExceptionMgr():
        yield
