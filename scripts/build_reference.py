"""Writes docs/algorithms.md: scripts/run python scripts/build_reference.py"""

from collections.abc import Iterator
from itertools import groupby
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


def _parameter_row(parameter: Any) -> str:
    name = f"`{parameter.name()}`"
    if parameter.flags() & Qgis.ProcessingParameterFlag.Advanced:
        name = f"*{name}*"
    meaning = f"{parameter.description()}. {parameter.help()}".strip()
    if parameter.type() == "enum":
        meaning += " From " + ", ".join(f"`{word}`" for word in parameter.options()) + "."
    return f"| {name} | {meaning} | {_default(parameter)} |"


def _default(parameter: Any) -> str:
    default = parameter.defaultValue()
    if default is not None:
        return f"`{','.join(default) if isinstance(default, list) else default}`"
    return "optional" if parameter.flags() & Qgis.ProcessingParameterFlag.Optional else "required"


def _algorithm_section(algorithm: Any) -> Iterator[str]:
    yield f"### `{algorithm.name()}`: {algorithm.displayName()}\n"
    for paragraph in algorithm.shortHelpString().splitlines():
        yield f"{paragraph}\n"
    yield "| Parameter | Meaning | Default |\n|---|---|---|"
    yield from map(_parameter_row, algorithm.parameterDefinitions())
    yield ""
    # QGIS itself creates an output for each destination, which the table has listed already.
    values = [output for output in algorithm.outputDefinitions() if not output.autoCreated()]
    if values:
        returned = "; ".join(f"`{output.name()}`: {output.description()}" for output in values)
        yield f"Returns {returned}.\n"


def reference() -> str:
    """Return the page as Markdown, with a section for each group of the toolbox."""
    algorithms = [algorithm_class().create() for algorithm_class in ALGORITHMS]
    lines = [INTRODUCTION]
    for group, members in groupby(algorithms, key=lambda algorithm: algorithm.group()):
        lines.append(f"## {group}\n")
        for algorithm in members:
            lines.extend(_algorithm_section(algorithm))
    return "\n".join(lines)


if __name__ == "__main__":
    application = QgsApplication([], False)
    application.initQgis()
    PAGE.write_text(reference(), "utf-8")
