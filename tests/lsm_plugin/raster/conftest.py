import pytest
from lsm.lsm_plugin.raster.file import close_files


@pytest.fixture(autouse=True)
def _no_file_left_open():
    """These tests read on the main thread, and give their files the same names."""
    close_files()
    yield
    close_files()
