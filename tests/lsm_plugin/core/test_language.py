"""Translating templates and filling them in."""

import pickle

from lsm.lsm_plugin.core import language
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.language import tr


def test_a_template_is_translated_but_its_values_are_not(monkeypatch):
    template = "{count:,} cells in {layer}"
    assert tr(template, count=12_345, layer="{map}") == "12,345 cells in {map}"
    italian = {template: "{count:,} celle in {layer}", "map": "mappa"}
    monkeypatch.setattr(language, "_translate", italian.get)
    monkeypatch.setattr(language, "_code", "it")
    assert tr(template, count=12_345, layer="map") == "12\u202f345 celle in map"


def test_an_error_with_braces_survives_the_trip_from_a_worker():
    error = InputError("Layer '{layer}' is empty.", layer="{odd}")
    assert str(pickle.loads(pickle.dumps(error))) == "Layer '{odd}' is empty."
