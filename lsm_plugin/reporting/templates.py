"""Templates for reports and layer styles. Everything put into one is escaped."""

from functools import cache

import jinja2

from ..core.files import RESOURCES
from ..core.language import format_number, tr


def _number(value: float | None, form: str = ",.0f") -> str:
    return "–" if value is None else format_number(value, form)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(RESOURCES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = _number
    environment.globals["_"] = tr
    environment.filters["enumerated"] = enumerate
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(**values)
