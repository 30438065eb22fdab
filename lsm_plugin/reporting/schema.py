"""Rebuilds dataclasses from JSON, and checks the JSON against their type hints on the way.

The dataclass that an algorithm returns is thus the only description of its results file.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from numbers import Real
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from ..core.language import tr

NOT_RECORDED = object()
"""Stands for a value that an earlier release did not record. It is read as None, for any type."""

_type_hints = cache(get_type_hints)


class StructureError(Exception):
    """The data lacks a value, or holds a value of the wrong kind. The message says where."""


def decode(hint: Any, value: Any, path: str = "") -> Any:
    """Convert a value from JSON to the type that `hint` names.

    Keys that a dataclass does not have are ignored, and its fields with defaults may be absent.

    Parameters
    ----------
    path
        Where the value lies in the file, such as "training.events[2]", for the error message.

    Raises
    ------
    StructureError
        If the value does not fit the hint.
    """
    if value is NOT_RECORDED:
        return None
    if hint is Any:
        return value
    container, arguments = get_origin(hint), get_args(hint)
    if container in (Union, UnionType):
        return _decode_union(arguments, value, path)
    if container in (list, Sequence):
        _require(isinstance(value, list | tuple), path)
        return [decode(arguments[0], item, f"{path}[{n}]") for n, item in enumerate(value)]
    if container in (dict, Mapping):
        _require(isinstance(value, dict), path)
        return {key: decode(arguments[1], item, _join(path, key)) for key, item in value.items()}
    if container is Literal:
        _require(value in arguments, path)
        return value
    if isinstance(hint, type) and is_dataclass(hint):
        return _decode_dataclass(hint, value, path)
    return _decode_scalar(hint, value, path)


def _decode_union(alternatives: Sequence[Any], value: Any, path: str) -> Any:
    if value is None and NoneType in alternatives:
        return None
    *earlier, last = (hint for hint in alternatives if hint is not NoneType)
    for hint in earlier:
        try:
            return decode(hint, value, path)
        except StructureError:
            continue
    return decode(last, value, path)


def _decode_dataclass(cls: type, value: Any, path: str) -> Any:
    _require(isinstance(value, dict), path)
    arguments = {}
    for field in fields(cls):
        field_path = _join(path, field.name)
        if field.name in value:
            hint = _type_hints(cls)[field.name]
            arguments[field.name] = decode(hint, value[field.name], field_path)
        elif field.default is MISSING and field.default_factory is MISSING:
            raise StructureError(tr("'{key}' is missing", key=field_path))
    return cls(**arguments)


def _decode_scalar(hint: Any, value: Any, path: str) -> Any:
    if hint in (str, bool):
        _require(isinstance(value, hint), path)
        return value
    if hint not in (int, float):
        raise TypeError(f"{hint} cannot be read from a results file, at {path}")
    _require(isinstance(value, Real) and not isinstance(value, bool), path)
    if hint is float:
        return value
    _require(value % 1 == 0, path)  # JSON does not tell 3 from 3.0
    return int(value)


def _require(condition: bool, path: str) -> None:
    if not condition:
        raise StructureError(tr("'{key}' holds the wrong kind of value", key=path))


def _join(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key
