"""What is said to a person, in a form that can be translated where it is shown."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any


class Message(str):
    """English text that remembers the template and the values that it was made from.

    It serves wherever a string does, and `tr(message)` says it in the reader's language. A value
    that is a Message is translated too, a number is written the local way, and any other value
    stays as it is. Adding to a Message gives plain English, so nest messages or use `joined`.
    """

    template: str
    values: Mapping[str, Any]
    singular: str  # the template for a count of 1; empty where there is no count

    def __new__(cls, template: str, /, **values: object) -> Message:
        """Without values, braces in `template` are ordinary characters."""
        return message_from(template, values)

    def __reduce__(self) -> tuple[Any, ...]:
        return message_from, (self.template, self.values, self.singular)


def message_from(template: str, values: Mapping[str, object], singular: str = "") -> Message:
    kept = {k: v if isinstance(v, str | int | float) else str(v) for k, v in values.items()}
    english = singular if singular and kept["n"] == 1 else template
    if kept:
        english = english.format_map(kept | {"n": f"{kept['n']:,}"} if singular else kept)
    message = str.__new__(Message, english)
    message.template, message.values, message.singular = str(template), kept, singular
    return message


def plural(count: int, one: str, many: str = "", /, **values: object) -> Message:
    """The form for `count`, which fills in {n}. English may need only `one`."""
    return message_from(many or one, {**values, "n": count}, one)


def joined(parts: Iterable[str], separator: str = " ") -> Message:
    """Like `separator.join`, without the empty parts. Each Message among them is translated."""
    values = {f"part{number}": part for number, part in enumerate(filter(None, parts))}
    return message_from(separator.join(f"{{{name}}}" for name in values), values)


def as_message(text: str) -> Message:
    return text if isinstance(text, Message) else Message(text)
