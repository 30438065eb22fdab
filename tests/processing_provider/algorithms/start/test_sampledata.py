"""sampledata: the simulated region's project."""

from qgis.core import QgsProject


def test_the_simulated_project_opens_and_says_so(region):
    project = QgsProject()
    assert project.read(str(region / "simulated_region.qgz"))
    assert "Simulated" in project.title()
    assert len(project.mapLayers()) >= 9
    assert all(layer.isValid() for layer in project.mapLayers().values())
