"""The model file, and the training record as a separate part of it."""

import json
import zipfile
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.learning.linear import LinearPredictor
from lsm.lsm_plugin.learning.model import load_model, model_digest, save_model
from small_models import from_weights, trained

PATH = Path("m.lsm")


@pytest.fixture
def model(case):
    model = trained(case, "logistic", folds=2)
    save_model(model, PATH)
    return model


def rewrite(member, change):
    with zipfile.ZipFile(PATH) as archive:
        contents = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(PATH, "w") as archive:
        for name, content in contents.items():
            archive.writestr(name, change(content) if name == member else content)


def test_a_saved_model_has_its_predictors_samples_and_digest(case, model):
    _, table, labels, _ = case
    loaded = load_model(PATH)
    np.testing.assert_array_equal(loaded.predictor.weights, model.predictor.weights)
    np.testing.assert_array_equal(loaded.held_out.block_folds, model.held_out.block_folds)
    np.testing.assert_array_equal(loaded.training.table, table)
    np.testing.assert_array_equal(loaded.training.labels, labels)
    np.testing.assert_array_equal(loaded.training_values("b"), table[:, 1])
    arrays = [array for name, array in vars(loaded.training).items() if name != "folds"]
    assert model_digest(loaded.predictor, loaded.factors, arrays) == model.subject.model


def test_the_digest_of_a_released_model_never_changes():
    released = load_model(ROOT / "tests/released/bfe8938/logistic.lsm")
    arrays = vars(released.training).values()
    assert model_digest(released.predictor, released.factors, arrays) == "a0d74efb83eeadd81d353e19"


def test_the_training_record_is_read_only_when_it_is_used(model):
    rewrite("training/table.npy", lambda content: content[:500])
    loaded = load_model(PATH)
    assert loaded.has_training
    with pytest.raises(InputError, match=r"m\.lsm.*damaged"):
        loaded.training_values("a")


def test_a_file_that_is_replaced_never_lends_its_samples_to_the_loaded_model(case, model):
    loaded = load_model(PATH)
    save_model(trained(case, "logistic", folds=3), PATH)
    with pytest.raises(InputError, match="changed while in use"):
        loaded.training_values("a")


def test_a_model_without_a_training_record_is_saved_and_says_what_it_lacks():
    save_model(from_weights(a=2, b=-1), PATH)
    loaded = load_model(PATH)
    assert loaded.predictor.margins(np.float32([[3], [1]])) == [5]
    assert not loaded.has_training
    with pytest.raises(InputError, match="no training samples"):
        loaded.training_values("a")


@pytest.mark.parametrize(
    "damage",
    [
        lambda manifest: manifest.pop("factors"),
        lambda manifest: manifest.pop("hyperparameters"),
        lambda manifest: manifest.update(learner=None),
        lambda manifest: manifest.update(grid={"height": 1}),
        lambda manifest: manifest.update(subject={"model": ""}),
        lambda manifest: manifest["factors"].pop(),
        lambda manifest: manifest["factors"][0].update(colour="red"),
        lambda manifest: manifest["factors"][0].update(categories=None),
        lambda manifest: manifest["held_out"].pop("blocks"),
        lambda manifest: manifest["held_out"]["block_folds"].append(0),
        lambda manifest: manifest["held_out"]["fold_factors"].append([0, 1, 2]),
        lambda manifest: manifest["held_out"].update(fold_factors=[[0, 1, 9]] * 2),
    ],
)
def test_a_damaged_manifest_is_refused(model, damage):
    def change(content):
        manifest = json.loads(content)
        damage(manifest)
        return json.dumps(manifest)

    rewrite("manifest.json", change)
    with pytest.raises(InputError, match=r"m\.lsm.*damaged"):
        load_model(PATH)


def test_a_programming_error_is_not_reported_as_a_damaged_file(model, monkeypatch):
    monkeypatch.setattr(LinearPredictor, "check", lambda self: None)
    with pytest.raises(TypeError):
        load_model(PATH)
