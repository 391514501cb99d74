"""Rich Text Format, with its footnotes and list numbers, and tracked changes as accepted."""

from __future__ import annotations

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from tosguard.core import limits
from tosguard.core.document import Caution, Extraction
from tosguard.core.list_markers import bullet_at
from tosguard.reading.blocks import Block, Notes, assemble, small_print, table_row
from tosguard.reading.refusals import (
    EMBEDDED_UNREAD,
    PICTURE_UNREAD,
    check_markup,
    damaged,
    may_be_scanned_page,
)

_TOKEN = re.compile(
    rb"""\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?[0-9]{1,10})?\ ?
       | (?P<hex>(?:\\'[0-9a-fA-F]{2}){1,1000})
       | \\(?P<symbol>.)
       | (?P<brace>[{}])
       | (?P<text>[^\\{}\r\n]+)""",
    re.VERBOSE | re.DOTALL,
)
_CHARACTERS = {
    **{symbol: symbol for symbol in "\\{}"},
    **dict.fromkeys(["tab", "~", "emspace", "enspace", "qmspace"], " "),
    "_": "-",
    "line": "\n",
    "emdash": "—",
    "endash": "–",
    "bullet": "•",
    "lquote": "‘",
    "rquote": "’",
    "ldblquote": "“",
    "rdblquote": "”",
}
_PARAGRAPH_ENDS = ("par", "sect", "nestcell", "\n", "\r")
_UNSEEN = re.compile(
    "fonttbl|colortbl|stylesheet|info|pict|fldinst|listtable|listoverridetable|revtbl|xe|tc|sp|"
    "nonshppict|shprslt|annotation|nonesttables"
)
_ROLES = {
    "footnote": "footnote",
    "listtext": "marker",
    "pntext": "marker",
    **{place + side: "margin" for place in ("header", "footer") for side in ("", "l", "r", "f")},
}
# "\*" marks a group that a reader may skip; these hold something that a person sees.
_SEEN_THOUGH_OPTIONAL = ("footnote", "shpinst", "listtext")
_CHARSETS = {
    77: "mac_roman",
    128: "cp932",
    129: "cp949",
    134: "cp936",
    136: "cp950",
    161: "cp1253",
    162: "cp1254",
    177: "cp1255",
    178: "cp1256",
    186: "cp1257",
    204: "cp1251",
    238: "cp1250",
}
_TWIPS_PER_CM = 567
_DEEPEST = 1_000


@dataclass
class _Story:
    """A run of paragraphs: the body, a footnote, or a header."""

    blocks: list[Block] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    cells: list[list[Block]] = field(default_factory=list)
    in_cell: list[Block] = field(default_factory=list)
    in_table: bool = False
    heading: bool = False
    depth: int = 0  # in a list

    def end_paragraph(self) -> None:
        # \u gives a character beyond the first 65,536 in two halves.
        text = "".join(self.parts).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        if not self.in_table and (self.cells or self.in_cell):
            self.end_row()
        (self.in_cell if self.in_table else self.blocks).append(Block(text, self.heading))
        self.parts = []

    def end_cell(self) -> None:
        self.in_table = True
        self.end_paragraph()
        self.cells.append(self.in_cell)
        self.in_cell = []

    def end_row(self) -> None:
        self.blocks += table_row([*self.cells, self.in_cell])
        self.cells, self.in_cell, self.in_table = [], [], False

    def finished(self) -> list[Block]:
        self.in_table = False
        self.end_paragraph()
        return self.blocks


@dataclass
class _Group:
    story: _Story
    role: str = ""  # "footnote", "margin" or "marker", in the group that began the story
    unseen: bool = False
    hidden: frozenset[str] = frozenset()  # "v" and "deleted", while they are on
    font: int = 0
    fallback: int = 1  # characters after \u, for readers that don't know it


class _Reader:
    def __init__(self) -> None:
        self.groups = [_Group(_Story())]
        self.notes = Notes()
        self.margins: list[Block] = []
        self.warnings: dict[Caution, None] = {}
        self._code_page = "cp1252"
        self._fonts: dict[int, str] = {}
        self._optional = False
        self._to_skip = 0
        self._picture_width = 0.0

    def _write(self, text: str) -> None:
        if not (self.groups[-1].unseen or self.groups[-1].hidden):
            self.groups[-1].story.parts.append(text)

    def text(self, data: bytes) -> None:
        data, self._to_skip = data[self._to_skip :], max(self._to_skip - len(data), 0)
        if not self.groups[-1].unseen:
            encoding = self._fonts.get(self.groups[-1].font, self._code_page)
            self._write(data.decode(encoding, "replace"))

    def open_group(self) -> None:
        if len(self.groups) > _DEEPEST:
            raise damaged("RTF file")
        self.groups.append(replace(self.groups[-1], role=""))

    def close_group(self) -> None:
        group, self._to_skip = self.groups.pop(), 0
        if group.role == "footnote" and not self.groups[-1].hidden:
            self._write(self.notes.add(group.story.finished()))
        elif group.role == "margin":
            self.margins += group.story.finished()
        elif group.role == "marker" and (marker := "".join(group.story.parts).strip()):
            # A bullet is some letter in a font of symbols.
            is_bullet = len(marker) == 1 and not marker.isdigit()
            self._write(f"{bullet_at(group.story.depth) if is_bullet else marker} ")

    def control(self, word: str, number: int | None) -> None:
        group, optional = self.groups[-1], self._optional
        self._optional = word == "*"
        self._note_setting(word, number or 0)
        if _UNSEEN.fullmatch(word) or (optional and word not in _SEEN_THOUGH_OPTIONAL):
            group.unseen = True
        elif group.unseen:
            return
        elif word in _ROLES:
            group.role, group.story = _ROLES[word], _Story()
        elif word in ("v", "deleted"):
            group.hidden = group.hidden - {word} if number == 0 else group.hidden | {word}
        elif word == "plain":
            group.hidden = frozenset()
        elif word == "u" and number is not None:
            self._write(chr(number % 0x10000))
            self._to_skip = group.fallback
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        else:
            self._lay_out(word, number or 0)

    def _note_setting(self, word: str, number: int) -> None:
        """These matter even in a group that is not shown."""
        group = self.groups[-1]
        if word == "f":
            group.font = number
        elif word == "uc":
            group.fallback = max(number, 0)
        elif word == "fcharset" and number in _CHARSETS:
            self._fonts[group.font] = _CHARSETS[number]
        elif word == "ansicpg":
            with suppress(LookupError):
                self._code_page = codecs.lookup(f"cp{number}").name
        elif word == "objemb":
            self.warnings[EMBEDDED_UNREAD] = None
        elif word == "picwgoal":
            self._picture_width = number / _TWIPS_PER_CM
        elif word == "pichgoal" and may_be_scanned_page(
            self._picture_width, number / _TWIPS_PER_CM
        ):
            self.warnings[PICTURE_UNREAD] = None

    def _lay_out(self, word: str, number: int) -> None:
        story = self.groups[-1].story
        if word in _PARAGRAPH_ENDS and not self.groups[-1].hidden:
            story.end_paragraph()
        elif word == "cell":
            story.end_cell()
        elif word == "row":
            story.end_row()
        elif word == "pard":
            story.heading = story.in_table = False
        elif word == "intbl":
            story.in_table = True
        elif word == "outlinelevel":
            story.heading = number < 9
        elif word == "ilvl":
            story.depth = number
        elif word == "page":
            self._write(" ")


def read_rtf(data: bytes) -> Extraction:
    check_markup(data.count(b"\\") + data.count(b"{"), limits.MAX_TAGS)
    reader, position = _Reader(), data.index(b"{")
    while token := _TOKEN.search(data, position):
        position = token.end()
        if token["word"] == b"bin":
            position += max(int(token["number"] or 0), 0)
        elif name := token["word"] or token["symbol"]:
            reader.control(
                name.decode("latin-1"), int(token["number"]) if token["number"] else None
            )
        elif token["brace"] == b"{":
            reader.open_group()
        elif token["brace"]:
            reader.close_group()
            if len(reader.groups) == 1:
                break
        elif token["hex"]:
            reader.text(bytes.fromhex(token["hex"].decode().replace("\\'", "")))
        else:
            reader.text(token["text"])
    # Text after the last brace means one brace too many; no last brace, that the file was cut off.
    if len(reader.groups) > 1 or b"\\par" in data[position:]:
        raise damaged("RTF file")
    body = reader.groups[0].story.finished()
    return assemble([*body, *reader.notes.blocks, *small_print(reader.margins)], reader.warnings)
