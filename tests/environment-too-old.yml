# The Python and GDAL of QGIS 3.40 for macOS, on which the plugin must say that they are too old.
name: lsm-too-old
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.9
  - gdal=3.3
