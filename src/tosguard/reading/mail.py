"""Emails (.eml) and web pages saved as a single file (.mhtml): both are MIME messages."""

from __future__ import annotations

import codecs
import email
import email.errors
import email.policy
from collections.abc import Iterator
from email.message import EmailMessage
from typing import cast

from tosguard.core.document import Caution, Extraction
from tosguard.reading.blocks import Block, assemble
from tosguard.reading.cleaning import clean_characters
from tosguard.reading.formats import text_of
from tosguard.reading.html import page_blocks
from tosguard.reading.plain import read_plain
from tosguard.reading.refusals import CUT_OFF, check_length, damaged, locked

_FEWEST_FRAME_WORDS = 80  # a frame with fewer is an advertisement or a widget
_LARGEST_LOGO = 100_000  # bytes of a picture that is shown inside a message
_MOST_NAMES = 5
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")


def _parts(message: EmailMessage) -> list[EmailMessage]:
    return cast("list[EmailMessage]", message.get_payload()) if message.is_multipart() else []


def _content(part: EmailMessage) -> bytes:
    return cast("bytes | None", part.get_payload(decode=True)) or b""


def _text_blocks(part: EmailMessage) -> list[Block]:
    data = _content(part)
    text = part.get_content() if part.get_content_charset() else text_of(data)
    if part.get_content_subtype() == "html":
        return page_blocks(text)[0]
    check_length(text)
    return [Block(read_plain(text).text)]


def _words(blocks: list[Block]) -> int:
    return sum(len(block.text.split()) for block in blocks)


def _page(message: EmailMessage) -> Iterator[Block]:
    """The page itself, then the frames saved with it. Its pictures and styles are no text."""
    pages = [part for part in message.walk() if part.get_content_type() == "text/html"]
    for number, blocks in enumerate(map(_text_blocks, pages)):
        if number == 0 or _words(blocks) >= _FEWEST_FRAME_WORDS:
            yield from blocks


def _mail(part: EmailMessage, unread: list[str]) -> list[Block]:
    """The blocks of a message or a part of one. Adds its attachments' names to `unread`."""
    kind = part.get_content_type()
    blocks = [Block(str(part["subject"]), heading=True)] if part["subject"] else []
    if part.is_multipart():
        versions = [_mail(inner, unread) for inner in _parts(part)]
        if kind == "multipart/alternative":
            # The last is the richest, unless it only says where to find the real message.
            most = max(map(_words, versions), default=0)
            versions = [version for version in versions if 2 * _words(version) >= most][-1:]
        return blocks + [block for version in versions for block in version]
    attached = part.is_attachment()
    if kind in ("text/plain", "text/html") and not attached:
        return blocks + _text_blocks(part)
    logo = kind.startswith("image/") and not attached and len(_content(part)) < _LARGEST_LOGO
    if not (logo or kind.endswith("-signature")):
        unread.append(" ".join(clean_characters(part.get_filename() or kind).split())[:80])
    return blocks


def _attachments_unread(names: list[str]) -> Caution:
    listed = ", ".join(names[:_MOST_NAMES]) + (" and others" if names[_MOST_NAMES:] else "")
    return Caution(
        "unread_attachments",
        f"What is attached to this email was not read ({listed}); save each attachment and check "
        "it by itself.",
    )


def _as_sent(data: bytes) -> bytes:
    """Without what an editor may have added, which would hide the headers from the parser."""
    data = data.removeprefix(codecs.BOM_UTF8).lstrip()
    if data[: data.find(b"\n")].endswith((b" ", b" \r")) or b"\n" not in data:
        return b"\n".join(line.rstrip() for line in data.splitlines())
    return data


def read_mail(data: bytes) -> Extraction:
    unread: list[str] = []
    try:
        message = email.message_from_bytes(_as_sent(data), policy=email.policy.default)
        if message.get_content_type() in _ENCRYPTED:
            raise locked()
        saved_page = message.get_content_type() == "multipart/related" and not message["to"]
        blocks = list(_page(message)) if saved_page else _mail(message, unread)
    except (RecursionError, ValueError, IndexError, email.errors.MessageError) as error:
        raise damaged("email or saved page") from error
    warnings = [_attachments_unread(unread)] if unread else []
    if any(isinstance(d, email.errors.CloseBoundaryNotFoundDefect) for d in message.defects):
        warnings.append(CUT_OFF)
    return assemble(blocks, warnings)
