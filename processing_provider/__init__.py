"""All QGIS code. Loading it imports no heavy library."""
