"""Failures that a person can act on: a stable code, and one sentence with cause and remedy."""

from __future__ import annotations

from typing import Any, ClassVar

from tosguard.core.message import as_message


class TosGuardError(Exception):
    """Anything that stops a check. `code` is stable; `message` is for people."""

    exit_status: ClassVar[int] = 3

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = as_message(message)

    def __str__(self) -> str:
        return str(self.message)

    def to_dict(self) -> dict[str, Any]:
        return {"code": self.code, "message": str(self)}


class UsageError(TosGuardError):
    """The options don't make sense."""

    exit_status = 2


class InputError(TosGuardError):
    """A document could not be read."""

    exit_status = 3


class ModelError(TosGuardError):
    """A model or a device is missing or broken."""

    exit_status = 4


class OutputError(TosGuardError):
    """A result could not be written."""

    exit_status = 5


def is_the_files_fault(error: TosGuardError) -> bool:
    """Whether the next file is worth trying: any other failure would only repeat itself."""
    one_file = ("worker_died", "out_of_memory", "internal_error", "not_a_pdf", "cannot_mark")
    return isinstance(error, InputError) or error.code in one_file
