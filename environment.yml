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
  - shap
  - optuna
  - pystac-client
  # Checks
  - jenkspy
  - whitebox_tools
  - pytest
  - ruff
  - mypy
  - pip
  - pip:
      - import-linter
