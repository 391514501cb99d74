"""Emails (.eml) and web pages saved as a single file (.mhtml): both are MIME messages."""

from __future__ import annotations

import codecs
import email
import email.errors
import email.policy
import re
from email.message import EmailMessage
from typing import cast

from tosguard.core.document import ATTACHMENT, PICTURE, Extraction
from tosguard.core.message import Message
from tosguard.reading.blocks import Block, assemble
from tosguard.reading.formats import text_of
from tosguard.reading.html import framed_terms, page_blocks
from tosguard.reading.left_out import Omissions, might_hold_terms, sentences_in
from tosguard.reading.pictures import may_show_terms
from tosguard.reading.plain import read_plain
from tosguard.reading.refusals import CUT_OFF, check_length, damaged, locked

_S_MIME = ("application/pkcs7-mime", "application/x-pkcs7-mime")
# What mail programs mean by these names; ASCII is also what they claim when they don't know.
_CHARSETS = {"iso-8859-1": "cp1252", "us-ascii": None}
_ADDRESS = re.compile(r"(?:https?://|mailto:|cid:)\S+|\[[^\]\n]{0,200}\]")
_WORD = re.compile(r"[^\W_]+")
_PHRASE = 3  # words


def _parts(message: EmailMessage) -> list[EmailMessage]:
    return cast("list[EmailMessage]", message.get_payload()) if message.is_multipart() else []


def _content(part: EmailMessage) -> bytes:
    return cast("bytes | None", part.get_payload(decode=True)) or b""


def _text(part: EmailMessage) -> str:
    declared = part.get_content_charset("us-ascii")
    try:
        charset = _CHARSETS.get(declared, declared)
        return _content(part).decode(charset, "replace") if charset else text_of(_content(part))
    except LookupError:
        return text_of(_content(part))


def _parsed(data: bytes) -> EmailMessage:
    """Without what an editor may have added, which would hide the headers from the parser."""
    data = data.removeprefix(codecs.BOM_UTF8).lstrip()
    if data[: data.find(b"\n")].endswith((b" ", b" \r")) or b"\n" not in data:
        data = b"\n".join(line.rstrip() for line in data.splitlines())
    return email.message_from_bytes(data, policy=email.policy.default)


def _signed_content(part: EmailMessage) -> EmailMessage | None:
    """The message inside a signature. None where it is encrypted. The signature isn't checked."""
    from asn1crypto.cms import ContentInfo

    try:
        envelope = ContentInfo.load(_content(part))
        signed = envelope["content_type"].native == "signed_data"
        content = envelope["content"]["encap_content_info"]["content"].native if signed else None
    except (ValueError, TypeError, KeyError):
        if part.get_param("smime-type") == "signed-data":
            raise damaged(Message("email or saved page")) from None
        return None
    return _parsed(content) if isinstance(content, bytes) else None


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = _WORD.findall(_ADDRESS.sub(" ", text).lower())
    return set(zip(*(words[at:] for at in range(_PHRASE)), strict=False))


class _Mail:
    def __init__(self, message: EmailMessage) -> None:
        self.omissions = Omissions()
        # The frames and pictures that a page refers to, until it does.
        self._linked = {
            re.sub("[<>]", "", f"{scheme}{part[header]}"): part
            for part in message.walk()
            for scheme, header in (("cid:", "content-id"), ("", "content-location"))
            if part[header]
        }
        self._used: set[int] = set()

    def _saved(self, address: str) -> bytes:
        part = self._linked.get(address)
        if part is None or id(part) in self._used:
            return b""
        self._used.add(id(part))
        if part.get_content_type() == "text/html":
            return codecs.BOM_UTF8 + _text(part).encode(errors="replace")
        return _content(part)

    def _text_blocks(self, part: EmailMessage, omissions: Omissions) -> list[Block]:
        self._used.add(id(part))
        if part.get_content_subtype() == "html":
            return page_blocks(_text(part), omissions, self._saved)
        check_length(text := _text(part))
        plain = read_plain(text)
        omissions.extend(plain.left_out)
        return [Block(plain.text)]

    def saved_page(self, message: EmailMessage) -> list[Block]:
        """The page itself, then any frame that it doesn't name. Its styles are no text."""
        blocks: list[Block] = []
        for part in message.walk():
            if part.get_content_type() == "text/html" and id(part) not in self._used:
                is_frame, found = bool(self._used), self._text_blocks(part, self.omissions)
                blocks += framed_terms(found, self.omissions) if is_frame else found
        return blocks

    def _one_version(self, versions: list[list[Block]]) -> list[Block]:
        """The last, which is the richest, and whatever terms only the others hold."""
        sizes = [sum(len(block.text.split()) for block in version) for version in versions]
        # It may only say where to find the real message.
        chosen = [v for v, size in zip(versions, sizes, strict=True) if 2 * size >= max(sizes)][-1]
        shown = [*(b.text for b in chosen), *(part.text for part in self.omissions.parts())]
        known = _phrases(" ".join(shown))
        others = (block.text for version in versions if version is not chosen for block in version)
        new = (s for text in others for s in sentences_in(text) if not _phrases(s) <= known)
        return [*chosen, *map(Block, filter(might_hold_terms, new))]

    def blocks(self, part: EmailMessage) -> list[Block]:
        kind = part.get_content_type()
        blocks = [Block(str(part["subject"]), heading=True)] if part["subject"] else []
        if kind in _S_MIME and (signed := _signed_content(part)) is not None:
            if signed["subject"] == part["subject"]:
                del signed["subject"]
            return blocks + self.blocks(signed)
        if versions := [self.blocks(inner) for inner in _parts(part)]:
            if kind == "multipart/alternative":
                return blocks + self._one_version(versions)
            return blocks + [block for version in versions for block in version]
        inline = not part.is_attachment()
        if id(part) in self._used or kind.endswith("-signature"):
            return blocks
        if inline and kind in ("text/plain", "text/html"):
            return blocks + self._text_blocks(part, self.omissions)
        if not (inline and kind.startswith("image/")):
            self.omissions.add_unread(ATTACHMENT, part.get_filename() or kind)
        elif may_show_terms(_content(part)):
            self.omissions.add_unread(PICTURE, part.get_filename() or "")
        return blocks


def read_mail(data: bytes) -> Extraction:
    try:
        message = _parsed(data)
        kind, mail = message.get_content_type(), _Mail(message)
        if kind == "multipart/encrypted" or (kind in _S_MIME and _signed_content(message) is None):
            raise locked()
        first = next(iter(_parts(message)), message).get_content_type()
        saved_page = kind == "multipart/related" and first == "text/html" and not message["to"]
        blocks = mail.saved_page(message) if saved_page else mail.blocks(message)
    except (RecursionError, ValueError, IndexError, email.errors.MessageError) as error:
        raise damaged(Message("email or saved page")) from error
    cut = any(isinstance(d, email.errors.CloseBoundaryNotFoundDefect) for d in message.defects)
    return assemble(blocks, mail.omissions, [CUT_OFF] if cut else [])
