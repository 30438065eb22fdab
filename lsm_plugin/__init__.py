"""The engine. It never imports QGIS."""
