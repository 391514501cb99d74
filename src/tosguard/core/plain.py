"""Dataclasses to what JSON can hold, and back. msgspec checks each value against its field's type.

A field's name is its key. A field that is added later needs a default, which older data gets; a
key that this release doesn't know is passed over.
"""

from __future__ import annotations

import base64
import json
import re
import sys
from array import array
from dataclasses import fields
from math import isfinite
from string import Formatter
from typing import Any, TypeVar

import msgspec

from tosguard.core.geometry import Geometry
from tosguard.core.message import Message, message_from

Stored = TypeVar("Stored")
# What reading data that is damaged, or that a stranger made up, can raise.
MALFORMED = (
    *(msgspec.ValidationError, ValueError, TypeError, LookupError, AttributeError),
    *(OverflowError, RecursionError),
)
_TEMPLATE = "$template"  # the key by which a Message is known, in any field for text
_NUMBER_FORMAT = re.compile(r",?(\.\d)?[dfg%]?")
_LONGEST_MESSAGE = 1_000_000


def _little_endian(numbers: array[Any]) -> array[Any]:
    if sys.byteorder == "big":
        numbers = numbers[:]
        numbers.byteswap()
    return numbers


def _encoded(value: object) -> object:
    if isinstance(value, Message):
        parts = {"values": dict(value.values), "singular": value.singular}
        return {_TEMPLATE: value.template, **{key: part for key, part in parts.items() if part}}
    if isinstance(value, array):
        return base64.b64encode(_little_endian(value)).decode()
    if isinstance(value, float):  # NumPy's
        return float(value)
    raise TypeError(f"a {type(value).__name__} can't be stored")


def _message(plain: dict[str, Any]) -> Message:
    """A stranger's template can reach nothing but its values, and can't fill the memory."""
    values, singular = plain.get("values", {}), plain.get("singular", "")
    for template in (plain[_TEMPLATE], singular) if values else ():
        holes = [each for each in Formatter().parse(template) if each[1] is not None]
        size = sum(len(str(values[name])) for _, name, _, _ in holes)
        if size > _LONGEST_MESSAGE or not all(
            str(name).isidentifier() and _NUMBER_FORMAT.fullmatch(spec or "")
            for _, name, spec, _ in holes
        ):
            raise ValueError("not a message")
    if singular and type(values["n"]) is not int:
        raise TypeError("not a count")
    return message_from(plain[_TEMPLATE] + "", values, singular)


def _geometry(plain: dict[str, str]) -> Geometry:
    geometry = Geometry()
    for field in fields(geometry):
        numbers = getattr(geometry, field.name)
        numbers.extend(_little_endian(array(numbers.typecode, base64.b64decode(plain[field.name]))))
    return geometry


def _revived(plain: Any) -> Any:
    """With what a field's type does not tell: messages, and the width of an array's numbers."""
    if type(plain) is dict:
        revived = {key: _revived(value) for key, value in plain.items()}
        if revived.get("geometry"):
            revived["geometry"] = _geometry(revived["geometry"])
        return _message(revived) if _TEMPLATE in revived else revived
    if type(plain) in (list, tuple):
        return [_revived(each) for each in plain]
    if type(plain) is float and not isfinite(plain):
        raise ValueError("not a number")
    return plain


def as_plain(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=_encoded)


def as_json(value: object) -> str:
    # msgspec's own JSON refuses the stray bytes that a file's name can hold.
    return json.dumps(as_plain(value))


def from_json(kind: type[Stored], text: str) -> Stored:
    return from_plain(kind, json.loads(text))


def from_plain(kind: type[Stored], plain: Any) -> Stored:
    """Raises one of `MALFORMED`."""
    return msgspec.convert(_revived(plain), kind)
