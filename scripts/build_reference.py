"""Writes docs/algorithms.md: scripts/run python scripts/build_reference.py"""

from pathlib import Path
from typing import Any

from lsm.processing_provider.provider import ALGORITHMS
from qgis.core import Qgis, QgsApplication

PAGE = Path(__file__).resolve().parents[1] / "docs" / "algorithms.md"
INTRODUCTION = """# Algorithms

This page is generated from the algorithms' own help. Run one as
`qgis_process run lsm:terrain -- DEM=dem.tif OUTPUT=terrain.tif`. Repeat a key to give several
layers. Parameters in *italics* are under Advanced. A report or results file that is not named is
not written, except by `map`.
"""


def _row(parameter: Any) -> str:
    name, default = f"`{parameter.name()}`", parameter.defaultValue()
    if parameter.flags() & Qgis.ProcessingParameterFlag.Advanced:
        name = f"*{name}*"
    about = f"{parameter.description()}. {parameter.help()}".strip()
    if parameter.type() == "enum":
        about += " From " + ", ".join(f"`{word}`" for word in parameter.options()) + "."
    if default is not None:
        default = "`" + (",".join(default) if isinstance(default, list) else str(default)) + "`"
    elif parameter.flags() & Qgis.ProcessingParameterFlag.Optional:
        default = "optional"
    return f"| {name} | {about} | {default or 'required'} |"


def reference() -> str:
    lines, group = [INTRODUCTION], ""
    for kind in ALGORITHMS:
        algorithm = kind().create()
        if algorithm.group() != group:
            group = algorithm.group()
            lines += [f"## {group}\n"]
        lines += [f"### `{algorithm.name()}`: {algorithm.displayName()}\n"]
        lines += [f"{paragraph}\n" for paragraph in algorithm.shortHelpString().splitlines()]
        lines += ["| Parameter | Meaning | Default |\n|---|---|---|"]
        lines += [*map(_row, algorithm.parameterDefinitions()), ""]
        values = [each for each in algorithm.outputDefinitions() if not each.autoCreated()]
        if values:
            returned = "; ".join(f"`{each.name()}`: {each.description()}" for each in values)
            lines += [f"Returns {returned}.\n"]
    return "\n".join(lines)


if __name__ == "__main__":
    application = QgsApplication([], False)
    application.initQgis()
    PAGE.write_text(reference(), "utf-8")
