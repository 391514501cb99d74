"""What the readers say when they can't read a document, and the limits that they keep."""

from __future__ import annotations

from tosguard.core import limits
from tosguard.core.document import Caution
from tosguard.core.errors import InputError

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


def damaged(kind: str) -> InputError:
    return InputError(
        "damaged",
        f"This {kind} is damaged or incomplete; save or download it again, or paste its text.",
    )


def locked() -> InputError:
    return InputError(
        "encrypted",
        "This file is encrypted; open it in the program that made it, and save a copy without the "
        "password or paste its text.",
    )


def unsupported(kind: str, remedy: str = "save it as PDF or .docx") -> InputError:
    return InputError("unsupported_format", f"This is {kind}, which ToSGuard can't read; {remedy}.")


def too_large(limit: str) -> InputError:
    return InputError(
        "too_large",
        f"This document is over ToSGuard's limit of {limit}; split it and check each part.",
    )


def check_characters(count: int) -> None:
    if count > limits.MAX_CHARACTERS:
        raise too_large(f"{limits.MAX_WORDS:,} words or {limits.MAX_CHARACTERS:,} characters")


def check_length(text: str) -> None:
    check_characters(len(text))
    # Splitting stops at the limit, so that a refusal needs little memory.
    if len(text.split(maxsplit=limits.MAX_WORDS)) > limits.MAX_WORDS:
        raise too_large(f"{limits.MAX_WORDS:,} words")


def check_markup(count: int, limit: int) -> None:
    """A parser's time and memory go by the number of tags, however few words they hold."""
    if count > limit:
        raise too_large(f"{limit:,} formatting tags")
