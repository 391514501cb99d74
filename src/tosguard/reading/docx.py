"""Word files, read as they look with every tracked change accepted."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from tosguard.core.document import COMMENT, EMBEDDED, HIDDEN, PICTURE, STRUCK, Extraction
from tosguard.reading.archives import Archive, centimetres, whole_number
from tosguard.reading.blocks import (
    Block,
    Notes,
    Row,
    assemble,
    blocks_of,
    small_print,
    table_blocks,
)
from tosguard.reading.docx_numbering import Numbering, Styles, is_on, value_of
from tosguard.reading.left_out import Omissions
from tosguard.reading.pictures import may_show_terms
from tosguard.reading.typography import raised

ReadEmbedded = Callable[[bytes], Extraction | None]

_NO_TEXT = ("pPr", "rPr", "Fallback", "rt", "instrText", "delInstrText")
_DELETED = ("del", "moveFrom")
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "sym": " "}
_UNREAD = ("OLEObject", "subDoc", "chart")
_UNITS_PER_CM = 360_000
_MOST_CHUNKS = 200


def _links(archive: Archive, part: str) -> list[tuple[str, str, str]]:
    """The id, role and name of each part that `part` refers to."""
    folder, name = posixpath.split(part)
    return [
        (
            link.get("Id", ""),
            link.get("Type", "").rpartition("/")[2],
            posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/"),
        )
        for link in archive.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
    ]


def main_part(archive: Archive) -> str:
    named = (name for _, role, name in _links(archive, "") if role == "officeDocument")
    return next(named, "word/document.xml")


def _within(element: Element, tag: str) -> Iterator[Element]:
    """The nearest descendants of one kind: content controls may wrap rows and cells."""
    for child in element:
        if child.tag == tag:
            yield child
        elif child.tag not in _NO_TEXT:
            yield from _within(child, tag)


def _words_of(element: Element) -> str:
    paragraphs = (p.iter() for p in element.iter("p"))
    return "".join(
        "".join(each.text or "" for each in inner if each.tag in ("t", "delText")) + "\n"
        for inner in paragraphs
    )


def _field_value(field: Element) -> str:
    """Of an old form field. The newer ones hold their value as text."""
    if (box := field.find("checkBox")) is not None:
        ticked = value_of(box, "checked")
        return "☒" if is_on(value_of(box, "default") if ticked is None else ticked) else "☐"
    entries = field.findall("ddList/listEntry")
    chosen = whole_number(value_of(field, "ddList/result") or value_of(field, "ddList/default"), 0)
    return entries[chosen].get("val", "") if chosen < len(entries) else ""


def _shown_size(picture: Element) -> list[float]:
    """In centimetres, of a drawing or of an older `pict`."""
    if (size := picture.find("*/extent")) is not None:
        return [whole_number(size.get(side), 0) / _UNITS_PER_CM for side in ("cx", "cy")]
    style = ";".join(shape.get("style", "") for shape in picture)
    found = (re.search(rf"(?<![\w-]){side}:([\w.]+)", style) for side in ("width", "height"))
    return [centimetres(length[1]) if length else 0 for length in found]


class _WordFile:
    def __init__(self, archive: Archive, read_embedded: ReadEmbedded) -> None:
        self._archive, self._read_embedded = archive, read_embedded
        self._links = _links(archive, main_part(archive))
        # Of the body. Each is read once, however often it is shown.
        self._unused = {link_id: name for link_id, _, name in self._links}
        self._styles = Styles(self._part("styles"))
        self._numbering = Numbering(self._part("numbering"), self._styles)
        self._unused_notes = {
            (f"{kind}Reference", note.get("id")): note
            for kind in ("footnote", "endnote")
            for note in self._part(f"{kind}s")
        }
        self._chunks, self._in_margin = 0, False
        self.notes, self.omissions = Notes(), Omissions()

    def _part(self, role: str) -> Element:
        named = (name for _, own_role, name in self._links if own_role == role)
        return self._archive.xml(next(named, f"word/{role}.xml"))

    def _take(self, link_id: str | None) -> str:
        return "" if self._in_margin else self._unused.pop(link_id or "", "")

    def margins(self) -> Iterator[Block]:
        self._in_margin = True
        for _, role, name in self._links:
            if role in ("header", "footer"):
                yield from self.blocks(self._archive.xml(name))

    def leave_out_comments(self) -> None:
        for comment in self._part("comments"):
            self.omissions.add_passage(COMMENT, _words_of(comment))

    def blocks(self, container: Element) -> Iterator[Block]:
        carried = ""  # from paragraphs whose end mark was deleted
        for element in container:
            if element.tag == "p":
                boxes: list[Block] = []
                style = value_of(element, "pPr/pStyle")
                text = carried + "".join(self._text(element, boxes, style, ""))
                self.omissions.sift("", "\n")
                if any(element.find(f"pPr/rPr/{tag}") is not None for tag in _DELETED):
                    carried = text
                else:
                    carried, marker = "", self._numbering.next_marker(element)
                    if text.strip():
                        yield Block(f"{marker} {text}", self._styles.is_heading(element))
                yield from boxes
            elif element.tag == "tbl":
                yield from self._table(element)
            elif element.tag == "altChunk":
                yield from self._chunk(element)
            elif element.tag in _DELETED:
                self.omissions.add(STRUCK, _words_of(element))
            elif element.tag not in _NO_TEXT:
                yield from self.blocks(element)
        if carried:
            yield Block(carried)

    def _table(self, table: Element) -> list[Block]:
        rows: list[Row] = []
        headed = False
        for row in _within(table, "tr"):
            if row.find("trPr/del") is not None:
                self.omissions.add(STRUCK, _words_of(row))
            else:
                headed |= not rows and is_on(value_of(row, "trPr/tblHeader"))
                rows.append([list(self.blocks(cell)) for cell in _within(row, "tc")])
        return table_blocks(rows, headed)

    def _chunk(self, chunk: Element) -> list[Block]:
        """Another file, which Word shows as part of this one."""
        self._chunks += 1
        data = (
            self._archive.read(self._take(chunk.get("id"))) if self._chunks < _MOST_CHUNKS else b""
        )
        found = self._read_embedded(data) if data else None
        if found is None or found.warnings:
            self.omissions.add_unread(EMBEDDED)
        if found is None:
            return []
        self.omissions.extend(found.left_out)
        return blocks_of(found)

    def _note_picture(self, picture: Element) -> None:
        links = [
            e.get("embed") or e.get("id") for e in picture.iter() if e.tag in ("blip", "imagedata")
        ]
        for link in () if self._in_margin else links:
            shown_before = link not in self._unused and any(link == each[0] for each in self._links)
            data = self._archive.read(self._take(link))
            if not shown_before and may_show_terms(data, *_shown_size(picture)):
                self.omissions.add_unread(PICTURE)

    def _text(
        self, parent: Element, boxes: list[Block], style: str | None, absent: str
    ) -> Iterator[str]:
        """A paragraph's text. The text boxes and diagrams anchored in it are added to `boxes`.
        `absent` says why the words in `parent` are not shown, if they aren't."""
        for element in parent:
            tag = element.tag
            if tag in _NO_TEXT:
                continue
            if tag == "r":
                look = self._styles.look(element, style)
                why = absent or (HIDDEN if "vanish" in look else STRUCK if "strike" in look else "")
                text = "".join(self._text(element, boxes, style, why))
                yield raised(text) if "raised" in look else text
            elif tag in ("t", "delText"):
                yield self.omissions.sift(absent, (element.text or "").replace("\n", " "))
            elif tag in _CHARACTERS:
                page_break = element.get("type") in ("page", "column")
                yield self.omissions.sift(absent, " " if page_break else _CHARACTERS[tag])
            elif tag == "ffData":
                yield self.omissions.sift(absent, _field_value(element))
            elif tag == "den":  # of a fraction
                yield from ("/", *self._text(element, boxes, style, absent))
            elif absent or tag in _DELETED:
                yield from self._text(element, boxes, style, absent or STRUCK)
            elif (note := self._unused_notes.pop((tag, element.get("id")), None)) is not None:
                yield self.notes.add(list(self.blocks(note)))
            elif tag == "txbxContent":
                boxes += self.blocks(element)
            else:
                boxes += self._artwork(element)
                yield from self._text(element, boxes, style, absent)

    def _artwork(self, element: Element) -> list[Block]:
        """The words of SmartArt and WordArt. What can't be read is noted."""
        if element.tag == "relIds":
            diagram = self._archive.xml(self._take(element.get("dm")))
            return [Block(line) for line in _words_of(diagram).split("\n")]
        if element.tag in ("drawing", "pict"):
            self._note_picture(element)
        elif element.tag in _UNREAD:
            self.omissions.add_unread(EMBEDDED)
        return [Block(element.get("string", ""))] if element.tag == "textpath" else []


def read_docx(archive: Archive, read_embedded: ReadEmbedded) -> Extraction:
    file = _WordFile(archive, read_embedded)
    body = list(file.blocks(archive.xml(main_part(archive))))
    file.leave_out_comments()
    margins = small_print(list(file.margins()), file.omissions)
    return assemble([*body, *file.notes.blocks, *margins], file.omissions)
