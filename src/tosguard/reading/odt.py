"""OpenDocument text, read as it looks with every tracked change accepted."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from tosguard.core.document import COMMENT, EMBEDDED, HIDDEN, PICTURE, STRUCK, Extraction
from tosguard.core.list_markers import bullet_at, spell_number
from tosguard.reading.archives import Archive, centimetres, whole_number
from tosguard.reading.blocks import Block, Notes, assemble, small_print, table_blocks
from tosguard.reading.left_out import Omissions
from tosguard.reading.pictures import may_show_terms
from tosguard.reading.refusals import locked
from tosguard.reading.typography import raised

# "number" repeats what the list's style says.
_NO_TEXT = ("number", "desc", "binary-data", "forms", "note-citation")
_ASIDE = {"tracked-changes": STRUCK, "annotation": COMMENT}
_SHAPES = ("frame", "custom-shape", "g", "rect", "ellipse", "caption")
_RAISED = re.compile(r"super|[1-9]")
_CHARACTERS = {"tab": " ", "line-break": "\n"}
_SPACE = re.compile(r"[ \t\r\n]+")
_LEVELS = 10


@dataclass
class _Counter:
    style: Element | None
    counts: list[int]

    def _level(self, depth: int) -> Element | None:
        return None if self.style is None else self.style.find(f"*[@level='{depth + 1}']")

    def next_marker(self, depth: int, restart: str | None) -> str:
        level = self._level(depth)
        first = 1 if level is None else whole_number(level.get("start-value"), 1)
        number = self.counts[depth] + 1 if depth < len(self.counts) else first
        self.counts = [*(self.counts + [1] * depth)[:depth], whole_number(restart, number)]
        if level is None or "num-format" not in level.attrib:
            return bullet_at(depth)
        shown = whole_number(level.get("display-levels"), 1)
        numbers = [
            spell_number(self.counts[above], style)
            for above in range(max(depth + 1 - shown, 0), depth + 1)
            if (outer := self._level(above)) is not None and (style := outer.get("num-format"))
        ]
        return f"{level.get('num-prefix', '')}{'.'.join(numbers)}{level.get('num-suffix', '')}"[:99]


def _words_of(element: Element) -> str:
    paragraphs = (each for each in element.iter() if each.tag in ("p", "h"))
    return "".join(f"{' '.join(paragraph.itertext())}\n" for paragraph in paragraphs)


def _rows(table: Element) -> Iterator[Element]:
    for child in table:
        if child.tag == "table-row":
            yield child
        elif child.tag.startswith("table-"):
            yield from _rows(child)


def _field_value(field: Element) -> str:
    """What a form's field shows."""
    chosen = (
        o.get("label", "") for o in field if o.get("current-selected", o.get("selected")) == "true"
    )
    return field.get("current-value") or next(chosen, "")


class _TextFile:
    def __init__(self, archive: Archive, content: Element, styles: Element) -> None:
        self._archive = archive
        self._styles = {s.get("name"): s for part in (styles, content) for s in part.iter("style")}
        self._fields = {f.get("id"): f for form in content.iter("form") for f in form}
        self._pictures: set[str] = set()
        self._list_styles = {
            style.get("name"): style
            for part in (styles, content)
            for style in part.iter("list-style")
        }
        self._outline = _Counter(styles.find(".//outline-style"), [])
        self._counters: dict[str | None, _Counter] = {}  # the latest list of each style
        self.notes, self.omissions = Notes(), Omissions()
        self.in_margin = False

    def _look(self, element: Element, outer: dict[str, str]) -> dict[str, str]:
        """The text properties of its style and of those that it is based on, over `outer`."""
        own: dict[str, str] = {}
        style = self._styles.get(element.get("style-name", ""))
        for _ in range(_LEVELS):  # a damaged file may base a style on itself
            if style is None:
                break
            if (properties := style.find("text-properties")) is not None:
                own = properties.attrib | own
            style = self._styles.get(style.get("parent-style-name", ""))
        return outer | own

    def _note_unread(self, element: Element) -> None:
        if element.tag in ("object", "object-ole"):
            self.omissions.add_unread(EMBEDDED)
        elif element.tag == "frame" and (image := element.find("image")) is not None:
            name = image.get("href", "")
            if not self.in_margin and name not in self._pictures and element.find("object") is None:
                self._pictures.add(name)
                size = (centimetres(element.get(side, "")) for side in ("width", "height"))
                if may_show_terms(self._archive.read(name), *size):
                    self.omissions.add_unread(PICTURE)

    def blocks(
        self, container: Element, counter: _Counter | None = None, depth: int = 0
    ) -> Iterator[Block]:
        for element in container:
            if element.tag in ("p", "h"):
                yield from self._paragraph(element, in_list=bool(counter))
            elif element.tag == "list":
                yield from self._list(element, counter or self._counter(element), depth)
            elif element.tag == "table":
                rows = [[list(self.blocks(cell)) for cell in row] for row in _rows(element)]
                yield from table_blocks(rows, element.find("table-header-rows") is not None)
            elif element.tag in _ASIDE:
                self.omissions.add_passage(_ASIDE[element.tag], _words_of(element))
            elif element.tag == "section" and element.get("display") == "none":
                self.omissions.add_passage(HIDDEN, _words_of(element))
            elif element.tag not in _NO_TEXT:
                self._note_unread(element)
                yield from self.blocks(element)

    def _paragraph(self, element: Element, in_list: bool) -> list[Block]:
        boxes: list[Block] = []
        text = "".join(self._text(element, boxes, {}))
        self.omissions.sift("", "\n")
        if element.tag == "h" and not in_list and self._outline.style is not None:
            depth = min(max(whole_number(element.get("outline-level"), 1), 1), _LEVELS) - 1
            text = f"{self._outline.next_marker(depth, None).strip(bullet_at(depth))} {text}"
        return [Block(text, element.tag == "h" or element.get("style-name") == "Title"), *boxes]

    def _counter(self, element: Element) -> _Counter:
        name = element.get("style-name")
        goes_on = element.get("continue-numbering") == "true" or element.get("continue-list")
        if not (goes_on and name in self._counters):
            self._counters[name] = _Counter(self._list_styles.get(name), [])
        return self._counters[name]

    def _list(self, element: Element, counter: _Counter, depth: int) -> Iterator[Block]:
        for item in element:
            # An item that holds only a deeper list has no number of its own.
            numbered = item.tag == "list-item" and len(item) > 0 and item[0].tag != "list"
            marker = counter.next_marker(depth, item.get("start-value")) if numbered else ""
            for block in self.blocks(item, counter, min(depth + 1, _LEVELS)):
                if block.text.strip():
                    yield Block(f"{marker} {block.text}", block.heading)
                    marker = ""

    def _shown(self, text: str | None, look: dict[str, str]) -> str:
        struck = look.get("text-line-through-style", "none") != "none"
        absent = HIDDEN if look.get("display") == "none" else STRUCK if struck else ""
        text = self.omissions.sift(absent, _SPACE.sub(" ", text)) if text else ""
        return raised(text) if _RAISED.match(look.get("text-position", "")) else text

    def _text(self, parent: Element, boxes: list[Block], outer: dict[str, str]) -> Iterator[str]:
        """A paragraph's text. The frames anchored in it are added to `boxes`."""
        look = self._look(parent, outer)
        yield self._shown(parent.text, look)
        for element in parent:
            if element.tag == "s":
                yield " " * min(whole_number(element.get("c"), 1), 3)
            elif element.tag in _CHARACTERS:
                yield _CHARACTERS[element.tag]
            elif element.tag == "note":
                yield self.notes.add(list(self.blocks(element)))
            elif element.tag in _ASIDE:
                self.omissions.add_passage(_ASIDE[element.tag], _words_of(element))
            elif element.tag == "hidden-text" and element.get("is-hidden") == "true":
                self.omissions.add_passage(HIDDEN, element.get("string-value", ""))
            elif (field := self._fields.get(element.get("control", ""))) is not None:
                yield _field_value(field)
            elif element.tag in _SHAPES:
                self._note_unread(element)
                boxes += self.blocks(element)
            elif element.tag not in _NO_TEXT:
                yield from self._text(element, boxes, look)
            yield self._shown(element.tail, look)


def read_odt(archive: Archive) -> Extraction:
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise locked()
    content, styles = archive.xml("content.xml"), archive.xml("styles.xml")
    file = _TextFile(archive, content, styles)
    body = [block for text in content.findall("body") for block in file.blocks(text)]
    file.in_margin = True
    margins = [block for page in styles.iter("master-page") for block in file.blocks(page)]
    margins = small_print(margins, file.omissions)
    return assemble([*body, *file.notes.blocks, *margins], file.omissions)
