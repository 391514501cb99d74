"""The ZIP archives of XML that word processors write, opened within the limits."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tosguard.core import limits
from tosguard.core.message import Message
from tosguard.reading.refusals import check_markup, damaged, locked, too_large

_KIND = "document"
_CENTIMETRES = {"cm": 1, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72, "px": 2.54 / 96}
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


class _WithoutEntities(ElementTree.TreeBuilder):
    def doctype(self, name: str, public: str | None, system: str | None) -> None:
        """Entities can be declared only in a document type, which no word processor writes."""
        raise damaged(_KIND)


class Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_FAULTS as error:
            raise damaged(_KIND) from error
        self.names = set(self._zip.namelist())
        self._expanded = self._tags = 0

    def read(self, name: str) -> bytes:
        """Empty where there is no such part."""
        if name not in self.names:
            return b""
        entry = self._zip.getinfo(name)
        if entry.flag_bits & 1:
            raise locked()
        self._expanded += entry.file_size
        if self._expanded > limits.MAX_EXPANDED_BYTES:
            raise too_large(
                Message("{size} MB when unpacked", size=limits.MAX_EXPANDED_BYTES // 2**20)
            )
        # Only these two methods stop at the size asked for, should the stated size be a lie.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged(_KIND)
        try:
            with self._zip.open(entry) as part:
                return part.read(entry.file_size + 1)
        except _ZIP_FAULTS as error:
            raise damaged(_KIND) from error

    def xml(self, name: str) -> Element:
        """A part's elements and attributes by their local names; empty where it is missing."""
        data = self.read(name)
        self._tags += data.count(b"<")
        check_markup(self._tags, limits.MAX_TAGS)
        parser = ElementTree.XMLParser(target=_WithoutEntities())
        try:
            root = ElementTree.fromstring(data or b"<missing/>", parser)
        except (ElementTree.ParseError, LookupError, ValueError) as error:
            raise damaged(_KIND) from error
        # Strict and transitional Word files differ only in their namespaces.
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            if element.keys():
                element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
        return root


def centimetres(length: str) -> float:
    size = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]*)?)(cm|mm|in|pt|px)", length)
    return float(size[1]) * _CENTIMETRES[size[2]] if size else 0


def whole_number(value: str | None, default: int) -> int:
    return int(value) if value and value.isdecimal() and len(value) < 10 else default
