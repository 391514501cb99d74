"""The warnings for what a reader passed over or could not read."""

from __future__ import annotations

from collections.abc import Sequence

from tosguard.core.document import (
    ATTACHMENT,
    COMMENT,
    EMBEDDED,
    HIDDEN,
    PICTURE,
    Caution,
    LeftOut,
)
from tosguard.reading.refusals import EMBEDDED_UNREAD, PICTURE_UNREAD

_FEWEST_WORDS = 6
_MOST_NAMES = 5
_UNREAD = {PICTURE: PICTURE_UNREAD, EMBEDDED: EMBEDDED_UNREAD}
_TEXT_LEFT_OUT = Caution(
    "text_left_out",
    "Comments or hidden text in this document were not checked, and might hold terms; read what "
    "was left out.",
)


def might_hold_terms(text: str) -> bool:
    return len(text.split()) >= _FEWEST_WORDS


def _attachments_unread(names: list[str]) -> Caution:
    listed = ", ".join(names[:_MOST_NAMES]) + (" and others" if names[_MOST_NAMES:] else "")
    return Caution(
        "unread_attachments",
        f"What is attached to this email was not read ({listed}); save each attachment and check "
        "it by itself.",
    )


def left_out_warnings(parts: Sequence[LeftOut]) -> list[Caution]:
    """Furniture and struck-out words get none: a reader keeps what might be live terms."""
    kinds = {part.kind for part in parts}
    warnings = [warning for kind, warning in _UNREAD.items() if kind in kinds]
    if any(part.kind in (COMMENT, HIDDEN) and might_hold_terms(part.text) for part in parts):
        warnings.append(_TEXT_LEFT_OUT)
    if ATTACHMENT in kinds:
        warnings.append(_attachments_unread([p.name for p in parts if p.kind == ATTACHMENT]))
    return warnings
