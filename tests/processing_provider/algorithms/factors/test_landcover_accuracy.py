"""`landcover`: Gaussian maximum likelihood, and its accuracy on held-out polygons."""

import json

import numpy as np
import pytest
from helpers import (
    box,
    info,
    load,
    raster,
    read,
    vector,
)
from in_qgis import refused, run
from scipy.stats import multivariate_normal


@pytest.fixture
def scene():
    """Three classes in stripes, and five training squares in each."""
    rng, truth = np.random.default_rng(0), np.indices((90, 100))[0] // 30
    mixing = rng.normal(size=(3, 4, 4))
    noise = np.einsum("rcij,rcj->irc", mixing[truth], rng.normal(size=(90, 100, 4)))
    image = (noise + rng.normal(0, 1.5, (3, 4))[truth].transpose(2, 0, 1)).astype(np.float32)
    corners = [(30 * k + 5, 20 * n) for k in range(3) for n in range(5)]
    names = [name for name in ("forest", "urban", "water") for _ in range(5)]
    return image, truth, [box(r, c, r + 10, c + 10) for r, c in corners], names


def test_landcover_is_gaussian_maximum_likelihood(scene):
    image, truth, shapes, names = scene
    raster("image.tif", np.concatenate([image, np.ones((1, 90, 100))]))
    vector("training.gpkg", [*shapes, box(0, 0, 3, 3)], cover=[*names, None])
    outputs = run(
        "landcover",
        IMAGE="image.tif",
        TRAINING="training.gpkg",
        FIELD="cover",
        OUTPUT="out.tif",
        REPORT="r.html",
    )
    drawn = np.isin(np.arange(90) % 30, range(5, 15))[:, None] & (np.arange(100) % 20 < 10)
    cells = image.transpose(1, 2, 0).astype(float)
    likelihoods = [
        multivariate_normal(own.mean(axis=0), np.cov(own.T)).logpdf(cells)
        for own in (cells[drawn & (truth == k)] for k in range(3))
    ]
    assert (read("out.tif") == np.argmax(likelihoods, axis=0) + 1).mean() > 0.999
    assert json.loads(info("out.tif")["bands"][0]["metadata"][""]["LSM_LABELS"])["3"] == "water"
    assert outputs["ACCURACY"] == pytest.approx(
        (read("out.tif") == truth + 1)[~drawn].mean(), abs=0.02
    )


def test_landcover_accuracy_is_on_whole_polygons_that_were_held_out(scene):
    """Each polygon has a look of its own, which says nothing of its class."""
    image, _, shapes, names = scene
    looks = np.kron(np.random.default_rng(1).normal(size=(12, 9, 10)), np.ones((10, 10)))
    raster(
        "image.tif",
        np.roll(looks, 5, axis=1)
        + 0.01 * np.tile(image, (3, 1, 1))
        + 0.01 * np.random.default_rng(2).normal(size=looks.shape),
    )
    vector("training.gpkg", [*shapes, box(80, 0, 90, 9)], cover=[*names, "lone"])
    inputs = {
        "IMAGE": "image.tif",
        "TRAINING": "training.gpkg",
        "FIELD": "cover",
        "OUTPUT": "out.tif",
    }
    assert run("landcover", **inputs, RESULTS="r.json")["ACCURACY"] < 0.7
    assert (read("out.tif")[5:15, :10] == 1).all()
    assert "second polygon: 'lone'" in load("r.json")["verdict"]
    vector("tiny.gpkg", [*shapes, box(80, 0, 81, 2)], cover=[*names, "speck"])
    with refused("tiny", "'speck'"):
        run("landcover", **inputs | {"TRAINING": "tiny.gpkg", "OUTPUT": "other.tif"})
