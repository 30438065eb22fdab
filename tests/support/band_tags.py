"""Reading the metadata that the plugin stores with a raster's band, with GDAL alone."""

import json

from helpers import info


def band_tags(path, band=0):
    return info(path)["bands"][band]["metadata"][""]


def class_labels(path, band=0):
    """Each class's name, by its code as text."""
    return json.loads(band_tags(path, band)["LSM_LABELS"])
