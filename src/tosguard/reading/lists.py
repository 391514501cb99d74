"""List markers."""

from __future__ import annotations

import re

_MARKER = re.compile(
    r"\s*(?:[•◦▪■●○‣·]|(?:[-*–—]|\(?(?:\d{1,3}|[a-z]|[ivx]{1,5})[.)]|\d{1,3}(?:\.\d{1,3})+\.?)\s)",
    re.IGNORECASE,
)


def starts_list_item(line: str) -> bool:
    return bool(_MARKER.match(line))
