"""Rich Text Format, with its footnotes and list numbers, and tracked changes as accepted."""

from __future__ import annotations

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from tosguard.core import limits
from tosguard.core.document import COMMENT, EMBEDDED, HIDDEN, PICTURE, STRUCK, Extraction
from tosguard.core.list_markers import bullet_at
from tosguard.core.message import Message
from tosguard.reading.blocks import Block, Notes, Row, assemble, small_print, table_blocks
from tosguard.reading.left_out import Omissions
from tosguard.reading.pictures import may_show_terms
from tosguard.reading.refusals import check_markup, damaged
from tosguard.reading.typography import raised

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
    "fonttbl|colortbl|stylesheet|info|fldinst|listtable|listoverridetable|revtbl|xe|tc|sp|"
    "nonshppict|shprslt|nonesttables"
)
_ROLES = {
    "footnote": "footnote",
    "annotation": "comment",
    "pict": "picture",
    "listtext": "marker",
    "pntext": "marker",
    **{place + side: "margin" for place in ("header", "footer") for side in ("", "l", "r", "f")},
}
# "\*" marks a group that a reader may skip; these hold something that a person sees.
_SEEN_THOUGH_OPTIONAL = ("footnote", "shpinst", "shppict", "listtext", "annotation", "do")
_ABSENT = {"v": HIDDEN, "deleted": STRUCK, "strike": STRUCK, "striked": STRUCK}
_DOCUMENT_CHARSETS = {"mac": "mac_roman", "pc": "cp437", "pca": "cp850"}
_CHARSETS = {
    0: "cp1252",
    77: "mac_roman",
    128: "cp932",
    129: "cp949",
    134: "cp936",
    136: "cp950",
    161: "cp1253",
    162: "cp1254",
    163: "cp1258",
    177: "cp1255",
    178: "cp1256",
    186: "cp1257",
    204: "cp1251",
    222: "cp874",
    238: "cp1250",
}
_UNSCALED = {"picwgoal": 0, "pichgoal": 0, "picscalex": 100, "picscaley": 100}
_DEFAULT_CHOICE = 25  # as a drop-down list's result
_TWIPS_PER_CM = 567
_DEEPEST = 1_000


@dataclass
class _Story:
    """A run of paragraphs: the body, a footnote, or a header."""

    blocks: list[Block] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    cells: Row = field(default_factory=list)
    in_cell: list[Block] = field(default_factory=list)
    in_table: bool = False
    headed: bool = False  # the table's first row holds its column heads
    heading: bool = False
    depth: int = 0  # in a list

    def end_paragraph(self) -> None:
        # \u gives a character beyond the first 65,536 in two halves.
        text = "".join(self.parts).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        if not self.in_table and (self.cells or self.in_cell):
            self.end_row()
        if not self.in_table and self.rows:
            self.blocks += table_blocks(self.rows, self.headed)
            self.rows, self.headed = [], False
        (self.in_cell if self.in_table else self.blocks).append(Block(text, self.heading))
        self.parts = []

    def end_cell(self) -> None:
        self.in_table = True
        self.end_paragraph()
        self.cells.append(self.in_cell)
        self.in_cell = []

    def end_row(self) -> None:
        self.rows.append([*self.cells, *([self.in_cell] if self.in_cell else [])])
        self.cells, self.in_cell, self.in_table = [], [], False

    def finished(self) -> list[Block]:
        self.in_table = False
        self.end_paragraph()
        return self.blocks


@dataclass
class _Group:
    story: _Story
    role: str = ""  # one of `_ROLES`, in the group that began the story
    unseen: bool = False
    hidden: frozenset[str] = frozenset()  # those of `_ABSENT` that are on
    raised: bool = False
    font: int | None = None  # the default one
    fallback: int = 1  # characters after \u, for readers that don't know it


class _Reader:
    def __init__(self) -> None:
        self.groups = [_Group(_Story())]
        self.notes = Notes()
        self.margins: list[Block] = []
        self.omissions = Omissions()
        self._code_page = "cp1252"
        self._fonts: dict[int, str] = {}
        self._default_font = 0
        self._optional = False
        self._to_skip = 0
        self._size = dict(_UNSCALED)
        self._choices_left = 0  # of a drop-down list, before the chosen one

    def _write(self, text: str) -> None:
        group = self.groups[-1]
        if not group.unseen:
            text = self.omissions.sift(_ABSENT[min(group.hidden)] if group.hidden else "", text)
            group.story.parts.append(raised(text) if group.raised else text)

    def text(self, data: bytes) -> None:
        data, self._to_skip = data[self._to_skip :], max(self._to_skip - len(data), 0)
        group = self.groups[-1]
        if not group.unseen:
            font = self._default_font if group.font is None else group.font
            self._write(data.decode(self._fonts.get(font, self._code_page), "replace"))

    def _note_picture(self, digits: str) -> None:
        width, height = (
            self._size[f"pic{side}goal"] * self._size[f"picscale{axis}"] / 100 / _TWIPS_PER_CM
            for side, axis in ("wx", "hy")
        )
        try:
            data = bytes.fromhex(digits)
        except ValueError:
            data = b""
        if may_show_terms(data, width, height):
            self.omissions.add_unread(PICTURE)

    def open_group(self) -> None:
        if len(self.groups) > _DEEPEST:
            raise damaged(Message("RTF file"))
        self.groups.append(replace(self.groups[-1], role=""))

    def close_group(self) -> None:
        group, self._to_skip = self.groups.pop(), 0
        if group.role == "footnote" and not self.groups[-1].hidden:
            self._write(self.notes.add(group.story.finished()))
        elif group.role == "comment":
            self.omissions.add_passage(COMMENT, "\n".join(b.text for b in group.story.finished()))
        elif group.role == "picture":
            self._note_picture("".join(group.story.parts))
        elif group.role == "choice":
            if self._choices_left == _DEFAULT_CHOICE:
                self._choices_left = 0
            if self._choices_left == 0:
                self.groups[-1].story.parts += group.story.parts
            self._choices_left -= 1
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
        if word == "ffl":  # in a field's instructions, which are unseen otherwise
            group.role, group.story, group.unseen = "choice", _Story(), False
        elif _UNSEEN.fullmatch(word) or (optional and word not in _SEEN_THOUGH_OPTIONAL):
            group.unseen = True
        elif group.unseen:
            return
        elif word in _ROLES:
            group.role, group.story = _ROLES[word], _Story()
            if group.role in ("comment", "picture"):
                group.hidden, group.raised = frozenset(), False
        elif word in ("super", "up", "nosupersub", "sub"):
            group.raised = word in ("super", "up") and number != 0
        elif word in _ABSENT:
            group.hidden = group.hidden - {word} if number == 0 else group.hidden | {word}
        elif word == "plain":
            group.hidden, group.raised, group.font = frozenset(), False, None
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
        elif word == "deff":
            self._default_font = number
        elif word == "fcharset" and number in _CHARSETS:
            self._fonts[group.font or 0] = _CHARSETS[number]
        elif word == "cpg":
            with suppress(LookupError):
                self._fonts[group.font or 0] = codecs.lookup(f"cp{number}").name
        elif word == "ansicpg":
            with suppress(LookupError):
                self._code_page = codecs.lookup(f"cp{number}").name
        elif word in _DOCUMENT_CHARSETS:
            self._code_page = _DOCUMENT_CHARSETS[word]
        elif word in ("objemb", "objlink"):
            self.omissions.add_unread(EMBEDDED)
        elif word == "pict":
            self._size = dict(_UNSCALED)
        elif word in self._size:
            self._size[word] = number
        elif word == "formfield":
            self._choices_left = _DEFAULT_CHOICE
        elif word == "ffres" or (word == "ffdefres" and self._choices_left == _DEFAULT_CHOICE):
            self._choices_left = number

    def _lay_out(self, word: str, number: int) -> None:
        story = self.groups[-1].story
        if word in _PARAGRAPH_ENDS:
            self.omissions.sift("", "\n")
            if self.groups[-1].hidden.isdisjoint(("v", "deleted")):
                story.end_paragraph()
        elif word == "trhdr":
            story.headed = True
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
        raise damaged(Message("RTF file"))
    body = reader.groups[0].story.finished()
    margins = small_print(reader.margins, reader.omissions)
    return assemble([*body, *reader.notes.blocks, *margins], reader.omissions)
