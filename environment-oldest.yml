# The oldest versions that processing_provider/packages.py accepts. .ci/run proves them here.
name: lsm-oldest
channels:
  - conda-forge
  - nodefaults
dependencies:
  - qgis=3.40
  - gdal=3.10  # The floor is Ubuntu 24.04's 3.8, with which conda-forge has no QGIS 3.40.
  - python=3.11
  - numpy=1.24
  - scipy=1.10
  - numba=0.59
  - shapely=2.0
  - matplotlib-base=3.6
  - jinja2=3.0
  - beautifulsoup4=4.11
  - python-dateutil=2.8
  - scikit-learn=1.4
  - threadpoolctl=3.1
  - py-xgboost=2.0=cpu*
  - shap
  - optuna
  - pystac-client=0.8
  # Checks
  - hypothesis
  - jenkspy
  - pytest
  - pytest-xdist
