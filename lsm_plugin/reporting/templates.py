"""Fills in the Jinja templates of the HTML page and of the layer styles."""

from functools import cache

import jinja2

from ..core.folders import RESOURCES
from ..core.language import format_number


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(RESOURCES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = format_number
    return environment


def render(template: str, **values: object) -> str:
    """Fill in a template, named by its path under resources/. Every value is escaped."""
    return _environment().get_template(template).render(**values)
