"""Tells a file's format by its content."""

from __future__ import annotations

import re

from tosguard.core.errors import InputError
from tosguard.core.message import Message
from tosguard.reading.refusals import locked, unsupported

HEAD_BYTES = 8_192
_IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|II[*+]\0|MM\0[*+]|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL
)
_PHONE_PHOTO = re.compile(rb"....ftyp(?:hei|hev|mif1|avif)", re.DOTALL)
_PDF = re.compile(rb"%PDF-\d\.\d\s*(?:%|\d+ \d+ obj)")
_HEADER = re.compile(rb"^([\w-]+):[ \t]", re.MULTILINE)
_MAIL_ONLY = {b"mime-version", b"received", b"message-id", b"return-path", b"content-type"}
_PAGE_START = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype\s+html|html|head|body|meta|title)\b",
    re.IGNORECASE | re.DOTALL,
)
_TAG = re.compile(
    r"</(?:p|div|span|li|h[1-6]|td|a|b|i|strong|em|font|pre|section|article)>|<(?:br ?/?|p|li)>",
    re.IGNORECASE,
)
APPLE_PAGES = (
    Message("an Apple Pages file"),
    Message("in Pages, choose File > Export To > PDF or Word"),
)


def _old_office_refusal(data: bytes) -> InputError:
    def holds(stream: str) -> bool:
        return stream.encode("utf-16-le") in data

    if holds("EncryptedPackage"):
        return locked()
    if holds("__substg1.0_"):
        return unsupported(
            Message("an Outlook message (.msg)"),
            Message("save it as PDF or .eml, or paste its text"),
        )
    return unsupported(
        Message("an old Word (.doc) or other Office file"),
        Message("open it in Word or LibreOffice and save it as .docx or PDF"),
    )


def _is_mail(head: bytes) -> bool:
    """Unlike a letter that only begins with "From:" and "Subject:"."""
    headers, *body = re.split(rb"\n\s*\n", re.sub(rb"\r\n?", b"\n", head), maxsplit=1)
    names = {name.lower() for name in _HEADER.findall(headers)}
    bare = {b"from", b"subject"} <= names and b"@" in headers and body
    begins = _HEADER.match(headers) or headers.startswith(b"From ")
    return bool(begins and (names & _MAIL_ONLY or bare))


def format_of(data: bytes) -> str:
    """ "pdf", "image", "archive", "rtf", "mail" or "text". Refuses what no reader can read."""
    head = data[:HEAD_BYTES]
    start = head.removeprefix(b"\xef\xbb\xbf").lstrip()
    if _IMAGE.match(head):
        return "image"
    if head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "archive"
    if start.startswith(b"{\\rtf"):
        return "rtf"
    if _is_mail(start):
        return "mail"
    if start.startswith(b"%PDF-") or _PDF.search(head[:1024]):
        return "pdf"
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        raise _old_office_refusal(data)
    if head.startswith(b"bplist") and b"WebMainResource" in data:
        raise unsupported(
            Message("a Safari web archive"), Message("save the page as PDF or as Page Source")
        )
    if _PHONE_PHOTO.match(head):
        raise unsupported(Message("a HEIC or AVIF photo"), Message("save it as JPEG or PNG"))
    return "text"


def text_of(data: bytes) -> str:
    """In whatever encoding it was saved, or a web page declares."""
    import chardet  # whose tables a PDF or pasted text can do without

    encoding = chardet.detect(data, max_bytes=len(data) + 1, prefer_superset=True)["encoding"]
    if not encoding:
        raise InputError(
            "binary",
            "This is not a document but binary data; choose a PDF, Word, text or web page file, "
            "or a picture of the contract.",
        )
    return data.decode(encoding, errors="replace")


def markup_in(data: bytes) -> str:
    """Nothing unless it is text, as a frame may also hold a PDF or a film."""
    try:
        return text_of(data) if data and format_of(data) == "text" else ""
    except InputError:
        return ""


def is_html_page(text: str) -> bool:
    return bool(_PAGE_START.match(text, 0, HEAD_BYTES))


def is_html_fragment(text: str, name: str, pasted: bool) -> bool:
    """Not text that merely mentions a tag."""
    sample = text[: 20 * HEAD_BYTES]
    tags = len(_TAG.findall(sample))
    if sample.lstrip().startswith("<") and text[-HEAD_BYTES:].rstrip().endswith(">"):
        return tags >= (3 if pasted else 1)
    # A selection may begin or end with bare text.
    named = name.lower().endswith((".html", ".htm", ".xhtml"))
    return not pasted and tags >= (1 if named else max(3, sample.count("\n")))
