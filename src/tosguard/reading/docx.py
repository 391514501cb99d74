"""Word files, read as they look with every tracked change accepted."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from tosguard.core.document import Extraction
from tosguard.reading.archives import Archive, whole_number
from tosguard.reading.blocks import Block, Notes, assemble, small_print, table_row
from tosguard.reading.docx_numbering import Numbering, Styles, value_of
from tosguard.reading.refusals import EMBEDDED_UNREAD, PICTURE_UNREAD, may_be_scanned_page

_LEFT_OUT = ("del", "moveFrom", "pPr", "rPr", "Fallback", "rt")
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "sym": " "}
_ON = ("", "1", "true", "on")
_UNITS_PER_CM = 360_000


def _related(archive: Archive, part: str) -> dict[str, list[str]]:
    """The names of the parts that `part` refers to, by their role."""
    folder, name = posixpath.split(part)
    found: dict[str, list[str]] = {}
    for link in archive.xml(posixpath.join(folder, "_rels", f"{name}.rels")):
        target = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
        found.setdefault(link.get("Type", "").rpartition("/")[2], []).append(target)
    return found


def main_part(archive: Archive) -> str:
    return _related(archive, "").get("officeDocument", ["word/document.xml"])[0]


def _within(element: Element, tag: str) -> Iterator[Element]:
    """The nearest descendants of one kind: content controls may wrap rows and cells."""
    for child in element:
        if child.tag == tag:
            yield child
        elif child.tag not in _LEFT_OUT:
            yield from _within(child, tag)


class _WordFile:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._related = _related(archive, main_part(archive))
        self._styles = Styles(self._part("styles"))
        self._numbering = Numbering(self._part("numbering"), self._styles)
        self._unused_notes = {
            (f"{kind}Reference", note.get("id")): note
            for kind in ("footnote", "endnote")
            for note in self._part(f"{kind}s")
        }
        self.notes = Notes()

    def _part(self, role: str) -> Element:
        return self._archive.xml(self._related.get(role, [f"word/{role}.xml"])[0])

    def margins(self) -> Iterator[Block]:
        for name in [*self._related.get("header", []), *self._related.get("footer", [])]:
            yield from self.blocks(self._archive.xml(name))

    def blocks(self, container: Element) -> Iterator[Block]:
        carried = ""  # from paragraphs whose end mark was deleted
        for element in container:
            if element.tag == "p":
                boxes: list[Block] = []
                text = carried + "".join(self._text(element, boxes))
                if any(element.find(f"pPr/rPr/{tag}") is not None for tag in ("del", "moveFrom")):
                    carried = text
                else:
                    carried, marker = "", self._numbering.next_marker(element)
                    if text.strip():
                        yield Block(f"{marker} {text}", self._styles.is_heading(element))
                yield from boxes
            elif element.tag == "tr":
                if element.find("trPr/del") is None:
                    yield from table_row([list(self.blocks(c)) for c in _within(element, "tc")])
            elif element.tag not in _LEFT_OUT:
                yield from self.blocks(element)
        if carried:
            yield Block(carried)

    def _text(self, parent: Element, boxes: list[Block]) -> Iterator[str]:
        """A paragraph's text. The text boxes anchored in it are added to `boxes`."""
        for element in parent:
            tag = element.tag
            if tag in _LEFT_OUT or (tag == "r" and value_of(element, "rPr/vanish") in _ON):
                continue
            if tag == "t":
                yield (element.text or "").replace("\n", " ")
            elif tag == "br" and element.get("type") in ("page", "column"):
                yield " "
            elif tag in _CHARACTERS:
                yield _CHARACTERS[tag]
            elif tag == "txbxContent":
                boxes += self.blocks(element)
            elif (note := self._unused_notes.pop((tag, element.get("id")), None)) is not None:
                yield self.notes.add(list(self.blocks(note)))
            else:
                yield from self._text(element, boxes)


def _fills_a_page(drawing: Element) -> bool:
    size = drawing.find("*/extent")
    if size is None or drawing.find(".//blip") is None:
        return False
    width, height = (whole_number(size.get(side), 0) / _UNITS_PER_CM for side in ("cx", "cy"))
    return may_be_scanned_page(width, height)


def read_docx(archive: Archive) -> Extraction:
    document, file = archive.xml(main_part(archive)), _WordFile(archive)
    body = list(file.blocks(document))
    warnings = [PICTURE_UNREAD] if any(map(_fills_a_page, document.iter("drawing"))) else []
    if any(element.tag in ("altChunk", "OLEObject", "subDoc") for element in document.iter()):
        warnings.append(EMBEDDED_UNREAD)
    return assemble([*body, *file.notes.blocks, *small_print(file.margins())], warnings)
