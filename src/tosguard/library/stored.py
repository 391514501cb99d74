"""The lasting form of a whole report, and of the other dataclasses that the library keeps.

A field's name is its key. A field that is added later needs a default, which older data gets; a
key that this version doesn't know is passed over. Renaming a field needs a new `FORMAT`.
"""

from __future__ import annotations

import base64
import sys
from array import array
from dataclasses import fields, is_dataclass, replace
from datetime import UTC, datetime
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from tosguard.core.consistency import is_consistent
from tosguard.core.geometry import Geometry
from tosguard.core.report import Report
from tosguard.kinds.registry import ALWAYS, KINDS

# 2: a policy or an agreement, which a release that knows only 1 would show as harmless terms.
FORMAT = 2
_YEARS = range(1971, 3000)  # that every system can show in local time
Stored = TypeVar("Stored")
# What reading data that is damaged, or that a stranger made up, can raise.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)


class NewerFormat(ValueError):
    """A later ToSGuard wrote this."""


def _little_endian(numbers: array[Any]) -> array[Any]:
    if sys.byteorder == "big":
        numbers = numbers[:]
        numbers.byteswap()
    return numbers


def as_plain(value: Any) -> Any:
    """Nothing but what JSON can hold."""
    if value is None or isinstance(value, str | int | float):
        return value
    if is_dataclass(value):
        return {f.name.lstrip("_"): as_plain(getattr(value, f.name)) for f in fields(value)}
    if isinstance(value, array):
        return base64.b64encode(_little_endian(value)).decode()
    if isinstance(value, datetime):
        return value.isoformat()
    return [as_plain(item) for item in value]


@cache
def _fields_of(kind: type) -> list[tuple[str, str, Any]]:
    return [(f.name, f.name.lstrip("_"), get_type_hints(kind)[f.name]) for f in fields(kind)]


def _geometry(plain: dict[str, str]) -> Geometry:
    geometry = Geometry()
    for field in fields(geometry):
        numbers = getattr(geometry, field.name)
        numbers.extend(_little_endian(array(numbers.typecode, base64.b64decode(plain[field.name]))))
    return geometry


def _from_plain(kind: Any, plain: Any) -> Any:
    if type(plain) is kind and kind is not float:
        return plain
    if kind is float and type(plain) in (int, float) and isfinite(plain):
        return plain
    if kind is datetime and (moment := datetime.fromisoformat(plain)).year in _YEARS:
        return moment.astimezone(UTC)
    if kind is Geometry:
        return _geometry(plain)
    if isinstance(kind, UnionType):
        (given,) = set(get_args(kind)) - {NoneType}
        return None if plain is None else _from_plain(given, plain)
    if get_origin(kind) is tuple and isinstance(plain, list):
        kinds = get_args(kind)
        kinds = kinds[:1] * len(plain) if kinds[-1] is ... else kinds
        return tuple(_from_plain(*pair) for pair in zip(kinds, plain, strict=True))
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(plain, dict):
        known = _fields_of(kind)
        return kind(**{n: _from_plain(hint, plain[key]) for n, key, hint in known if key in plain})
    raise TypeError(f"not a {kind}")


def from_plain(kind: type[Stored], plain: Any) -> Stored:
    """Checks the type of every value, and raises one of `MALFORMED`."""
    value: Stored = _from_plain(kind, plain)
    return value


def stored_report(report: Report) -> dict[str, Any]:
    stored = {"format": FORMAT, **as_plain(report), "kind": report.kind}
    return stored | {
        key: value for result in stored.pop("results") for key, value in result.items()
    }


def report_from(stored: dict[str, Any]) -> Report:
    """Raises one of `MALFORMED`, unless every offset, quote and page is one of the document's."""
    if stored["format"] > FORMAT:
        raise NewerFormat
    kinds = stored.get("kinds") or [stored.get("kind", ALWAYS), stored.get("also_kind")]
    report = from_plain(Report, {**stored, "kinds": list(filter(None, kinds)), "results": []})
    results = tuple(from_plain(kind.result_type, stored) for kind in KINDS.values())
    report = replace(report, _results=results)
    if not is_consistent(report):
        raise ValueError("the report does not fit its text")
    return report
