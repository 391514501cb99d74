"""A document's text as Qt shows it, and the way between the two kinds of offset.

A report counts code points. Qt counts UTF-16 units, so an emoji is two; and the window puts an
empty line between paragraphs.
"""

from __future__ import annotations

import re
from bisect import bisect_left

_LONE_BREAK = r"(?<!\n)\n(?!\n)"
_DOUBLED = re.compile(rf"[\U00010000-\U0010ffff]|{_LONE_BREAK}")
# Qt would merge or drop these, which would shift every later highlight.
_UNSHOWABLE = re.compile("[\0\r\ud800-\udfff\ufdd0\ufdd1\ufeff\ufffe]")
# Qt lays a paragraph out whole, so an endless one is cut: after a sentence, or else a word.
_LONG_PARAGRAPH = re.compile(r"^.{4000,}", re.MULTILINE)
_PIECE = re.compile(r"(?:\A|(?<= ))(.{1000,3000}?[.;?!]|.{1000,3000}) ")


class ShownText:
    def __init__(self, text: str) -> None:
        text = _LONG_PARAGRAPH.sub(lambda long: _PIECE.sub("\\1\n", long[0]), text)
        self._doubled = [match.start() for match in _DOUBLED.finditer(text)]
        self._doubled_positions = [offset + count for count, offset in enumerate(self._doubled)]
        self.text = re.sub(_LONE_BREAK, "\n\n", _UNSHOWABLE.sub(" ", text))

    def position(self, offset: int) -> int:
        """Qt's position of the report's `offset`."""
        return offset + bisect_left(self._doubled, offset)

    def offset(self, position: int) -> int:
        return position - bisect_left(self._doubled_positions, position)
