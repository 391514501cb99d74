"""OpenDocument text, read as it looks with every tracked change accepted."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from tosguard.core.document import Extraction
from tosguard.core.list_markers import bullet_at, spell_number
from tosguard.reading.archives import Archive, whole_number
from tosguard.reading.blocks import Block, Notes, assemble, small_print, table_row
from tosguard.reading.refusals import EMBEDDED_UNREAD, PICTURE_UNREAD, locked, may_be_scanned_page

# Deleted text is kept in "tracked-changes"; "number" repeats what the list's style says.
_LEFT_OUT = ("tracked-changes", "annotation", "number", "desc", "binary-data", "forms")
_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}
_CENTIMETRES = {"cm": 1, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72}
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


class _TextFile:
    def __init__(self, content: Element, styles: Element) -> None:
        self._list_styles = {
            style.get("name"): style
            for part in (styles, content)
            for style in part.iter("list-style")
        }
        self._outline = _Counter(styles.find(".//outline-style"), [])
        self._counters: dict[str | None, _Counter] = {}  # the latest list of each style
        self.notes = Notes()

    def blocks(
        self, container: Element, counter: _Counter | None = None, depth: int = 0
    ) -> Iterator[Block]:
        for element in container:
            if element.tag in ("p", "h"):
                yield from self._paragraph(element, in_list=bool(counter))
            elif element.tag == "list":
                yield from self._list(element, counter or self._counter(element), depth)
            elif element.tag == "table-row":
                yield from table_row([list(self.blocks(cell)) for cell in element])
            elif element.tag not in _LEFT_OUT:
                yield from self.blocks(element)

    def _paragraph(self, element: Element, in_list: bool) -> list[Block]:
        boxes: list[Block] = []
        text = "".join(self._text(element, boxes))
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

    def _text(self, parent: Element, boxes: list[Block]) -> Iterator[str]:
        """A paragraph's text. The frames anchored in it are added to `boxes`."""
        yield _SPACE.sub(" ", parent.text or "")
        for element in parent:
            if element.tag in _CHARACTERS:
                yield _CHARACTERS[element.tag]
            elif element.tag == "note":
                yield self.notes.add(list(self.blocks(element)))
            elif element.tag in ("frame", "custom-shape", "g"):
                boxes += self.blocks(element)
            elif element.tag not in _LEFT_OUT:
                yield from self._text(element, boxes)
            yield _SPACE.sub(" ", element.tail or "")


def _centimetres(length: str) -> float:
    size = re.fullmatch(r"([0-9]+\.?[0-9]*)(cm|mm|in|pt)", length)
    return float(size[1]) * _CENTIMETRES[size[2]] if size else 0


def _fills_a_page(frame: Element) -> bool:
    width, height = (_centimetres(frame.get(side, "")) for side in ("width", "height"))
    return may_be_scanned_page(width, height) and frame.find("image") is not None


def read_odt(archive: Archive) -> Extraction:
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise locked()
    content, styles = archive.xml("content.xml"), archive.xml("styles.xml")
    file = _TextFile(content, styles)
    body = [block for text in content.findall("body") for block in file.blocks(text)]
    margins = [block for page in styles.iter("master-page") for block in file.blocks(page)]
    warnings = [PICTURE_UNREAD] if any(map(_fills_a_page, content.iter("frame"))) else []
    if any(element.tag in ("object", "object-ole") for element in content.iter()):
        warnings.append(EMBEDDED_UNREAD)
    return assemble([*body, *file.notes.blocks, *small_print(margins)], warnings)
