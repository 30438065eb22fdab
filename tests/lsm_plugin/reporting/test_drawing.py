"""What every figure shares: names in any script, and honest axes."""

import io
import warnings
from pathlib import Path

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from lsm.lsm_plugin.reporting.figures.drawing import label_rows, new_chart, new_map
from lsm.lsm_plugin.reporting.sections.composite import views_chart
from matplotlib import font_manager
from matplotlib.image import imread


def install_font(family, characters):
    """A font that draws each of its characters as a solid element."""
    pen, builder = TTGlyphPen(None), FontBuilder(1000)
    pen.moveTo((0, 0))
    for corner in ((0, 900), (900, 900), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "element": pen.glyph()}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "element"))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2()
    builder.setupPost()
    builder.save(f"{family}.ttf")
    font_manager.fontManager.addfont(str(Path(f"{family}.ttf").resolve()))


def ink_of(name):
    figure, (axes,) = new_chart(1, height=1)
    label_rows(axes, [name])
    picture = io.BytesIO()
    with warnings.catch_warnings(record=True) as caught:
        figure.savefig(io.BytesIO(), format="pdf")
        figure.savefig(picture, format="png", dpi=100)
    assert not [each for each in caught if each.category is UserWarning]
    picture.seek(0)
    return int((imread(picture)[:70, :, 0] < 0.1).sum())


@pytest.fixture
def own_fonts(monkeypatch):
    monkeypatch.setattr(font_manager.fontManager, "ttflist", list(font_manager.fontManager.ttflist))


def test_names_are_drawn_with_whichever_installed_fonts_have_their_scripts(own_fonts, caplog):
    names = {"ASansChinese": "滑坡", "ASansDevanagari": "नगर", "ASansSinhala": "කඩ"}
    name = "".join(names.values())
    without_fonts = ink_of(name)
    for family, characters in names.items():
        install_font(family, characters)
    element = (0.9 * 10 * 100 / 72) ** 2  # pixels, at 10 points
    assert ink_of(name) - ink_of("") == pytest.approx(len(name) * element, rel=0.25)
    assert ink_of(name) > without_fonts
    assert "findfont" not in caplog.text


def test_percent_axes_keep_their_half_steps():
    figure = views_chart([10, 15, 17, 18, 16, 14, 10])
    figure.axes[0].set_yticks(np.arange(4) * 0.025)
    labels = [label.get_text() for label in figure.axes[0].get_yticklabels()]
    assert labels == ["0%", "2.5%", "5%", "7.5%"]


@pytest.mark.parametrize("height", [2000, 10_000, 12_000])
def test_a_maps_legend_stands_beside_it_and_on_the_page(height):
    figure, axes = new_map((0, 0, 10_000, height), (1, 1))
    axes.plot([], [], label="Sandstone and marl, weathered")
    legend = figure.legend(loc="upper right")
    figure.savefig(io.BytesIO())
    box = legend.get_window_extent()
    assert axes.get_window_extent().x1 < box.x0 < box.x1 <= figure.bbox.x1
