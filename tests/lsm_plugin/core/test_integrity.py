"""Files that other libraries wrote pass the check, and fail it once bytes are missing."""

import zipfile
from pathlib import Path

import pytest
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.integrity import check_complete
from matplotlib.figure import Figure


@pytest.mark.parametrize("name", ["map.png", "map.pdf", "map.svg", "project.qgz"])
def test_a_file_that_lacks_its_end_or_its_middle_is_refused(name):
    path = Path(name)
    if path.suffix == ".qgz":
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("project.qgs", f"<qgis>{'<layer/>' * 100}</qgis>")
    else:
        Figure().savefig(path)
    check_complete(path)
    whole = path.read_bytes()
    for damaged in (whole[:-10], whole[: len(whole) // 2] + whole[-10:], b""):
        path.write_bytes(damaged)
        with pytest.raises(InputError, match="only a part"):
            check_complete(path)
