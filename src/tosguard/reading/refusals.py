"""What the readers say when they can't read a document, and the limits that they keep."""

from __future__ import annotations

from tosguard.core import limits
from tosguard.core.document import Caution
from tosguard.core.errors import InputError
from tosguard.core.message import Message, plural

CUT_OFF = Caution(
    "cut_off",
    "This file ends abruptly, so part of the contract may be missing; save or download it again.",
)
PICTURE_UNREAD = Caution(
    "unread_content",
    "This document holds a large picture, and any text in it was not read; save the document as "
    "PDF and check that.",
)
EMBEDDED_UNREAD = Caution(
    "unread_content",
    "Another file is embedded in this document and was not read; open it and check it by itself.",
)


_SAVE_ANEW = Message("save it as PDF or .docx")


def damaged(kind: str) -> InputError:
    return InputError(
        "damaged",
        Message(
            "This {kind} is damaged or incomplete; save or download it again, or paste its text.",
            kind=kind,
        ),
    )


def locked() -> InputError:
    return InputError(
        "encrypted",
        "This file is encrypted; open it in the program that made it, and save a copy without the "
        "password or paste its text.",
    )


def unsupported(kind: Message, remedy: Message = _SAVE_ANEW) -> InputError:
    return InputError(
        "unsupported_format",
        Message("This is {kind}, which ToSGuard can't read; {remedy}.", kind=kind, remedy=remedy),
    )


def too_large(limit: str) -> InputError:
    return InputError(
        "too_large",
        Message(
            "This document is over ToSGuard's limit of {limit}; split it and check each part.",
            limit=limit,
        ),
    )


def check_characters(count: int) -> None:
    if count > limits.MAX_CHARACTERS:
        raise too_large(
            plural(
                limits.MAX_WORDS,
                "{n} words or {characters:,} characters",
                characters=limits.MAX_CHARACTERS,
            )
        )


def check_length(text: str) -> None:
    check_characters(len(text))
    # Splitting stops at the limit, so that a refusal needs little memory.
    if len(text.split(maxsplit=limits.MAX_WORDS)) > limits.MAX_WORDS:
        raise too_large(plural(limits.MAX_WORDS, "{n} words"))


def check_markup(count: int, limit: int) -> None:
    """A parser's time and memory go by the number of tags, however few words they hold."""
    if count > limit:
        raise too_large(plural(limit, "{n} formatting tags"))
