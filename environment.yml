name: lsm
channels:
  - conda-forge
  - nodefaults
dependencies:
  - qgis=3.44
  - numpy
  - scipy
  - numba
  - matplotlib-base
  - jinja2
  - scikit-learn
  - py-xgboost=*=cpu*
  - jenkspy
  # Checks
  - pytest
  - ruff
  - mypy
  - pip
  - pip:
      - import-linter
