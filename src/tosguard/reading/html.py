"""Saved web pages and the clipboard's HTML. Nothing is run or fetched.

Hidden elements are read: on a page of terms, those are the collapsed sections.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from selectolax.lexbor import LexborHTMLParser, LexborNode

from tosguard.core import limits
from tosguard.core.document import Caution, Extraction
from tosguard.core.list_markers import bullet_at, leading_marker, spell_number
from tosguard.reading.blocks import Block, assemble, table_row
from tosguard.reading.html_furniture import furniture
from tosguard.reading.refusals import CUT_OFF, check_characters, check_markup, damaged

_UNSEEN = ["script", "style", "svg", "select", "datalist", "del", "video", "audio", "title", "xml"]
_FRAMES = ("iframe", "frame", "embed", "object")
_BLOCK = re.compile(
    "address|article|aside|blockquote|body|caption|center|d[dlt]|details|dialog|div|fieldset|"
    "figcaption|figure|footer|form|h[1-6r]|header|legend|li|main|menu|nav|[ou]l|p|pre|section|"
    "summary|table|t[dhr]|textarea|button"
)
_HEADING = re.compile("h[1-6]|summary")
_KEEPS_LINES = re.compile(r"white-space:\s*(?:pre|break-spaces)")
_LIST_STYLE = re.compile(r"list-style[^;]*?(lower|upper)-(alpha|latin|roman)")
_NO_TEXT = re.compile(r"<(script|style|svg)\b.*?(?:</\1|\Z)|<[^>]*>?\s*", re.IGNORECASE | re.DOTALL)
_SPACE = re.compile(r"[ \t\r\n\f]+")
_FEWEST_MENU_LINKS = 3
_LONGEST_MENU_LINK = 60  # characters
_FEWEST_WORDS_BESIDE_FRAME = 300
_MOST_UNCLOSED = 10_000
_FRAME_UNREAD = Caution(
    "unread_content",
    "This page shows another document in a frame, which was not read; if the contract is in it, "
    "save that document itself or paste its text.",
)


@dataclass
class _Counter:
    style: str  # as in `<ol type>`; empty for bullets
    number: int


def _integer(value: str | None, default: int) -> int:
    return int(value) if value and re.fullmatch(r"[0-9]{1,6}", value) else default


def _counter(node: LexborNode) -> _Counter:
    attributes = node.attributes
    style = (attributes.get("type") or "1") if node.tag == "ol" else ""
    if named := _LIST_STYLE.search(attributes.get("style") or ""):
        style = "i" if named[2] == "roman" else "a"
        style = style.upper() if named[1] == "upper" else style
    return _Counter(style, _integer(attributes.get("start"), 1) - 1)


@dataclass
class _Page:
    """Collects blocks while the elements are visited in order."""

    dropped: set[int]
    blocks: list[Block] = field(default_factory=list)
    links: set[Block] = field(default_factory=set)  # the blocks that hold nothing but links
    parts: list[str] = field(default_factory=list)
    has_prose: bool = False
    marker: str = ""  # waits for its item's first words
    lists: list[_Counter] = field(default_factory=list)
    cell_starts: list[list[int]] = field(default_factory=list)  # for each open row

    def flush(self, heading: bool = False) -> None:
        text = "".join(self.parts).strip()
        if text:
            # Pages that type their own numbers hide the list's.
            own = leading_marker(text) and not leading_marker(text)[0].isupper()
            block = Block(text if own else f"{self.marker} {text}", heading)
            self.blocks.append(block)
            if not (self.has_prose or heading):
                self.links.add(block)
            self.marker = ""
        self.parts, self.has_prose = [], False

    def add_text(self, text: str, context: frozenset[str]) -> None:
        # A bold run-in heading often has no space after it.
        if self.parts and re.search(r"\w\w[.:]$", self.parts[-1][-3:]) and text[:1].isupper():
            self.parts.append(" ")
        self.parts.append(text if "lines" in context else _SPACE.sub(" ", text))
        self.has_prose |= "link" not in context and any(map(str.isalnum, text))

    def number_item(self, node: LexborNode) -> None:
        counter = self.lists[-1] if self.lists else _Counter("", 0)
        counter.number = _integer(node.attributes.get("value"), counter.number + 1)
        if counter.style:
            self.marker = f"{spell_number(counter.number, counter.style)}."
        else:
            self.marker = bullet_at(max(len(self.lists) - 1, 0))

    def enter(self, node: LexborNode, tag: str) -> None:
        if tag in ("ol", "ul"):
            self.lists.append(_counter(node))
        elif tag == "li":
            self.number_item(node)
        elif tag == "tr":
            self.cell_starts.append([])
        elif tag in ("td", "th") and self.cell_starts:
            self.cell_starts[-1].append(len(self.blocks))

    def leave(self, tag: str) -> None:
        if tag in ("ol", "ul"):
            self.lists.pop()
        elif tag == "li":
            self.marker = ""
        elif tag == "tr" and len(starts := self.cell_starts.pop()) > 1:
            cells = [self.blocks[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)]
            self.blocks[starts[0] :] = table_row(cells)

    def visit(
        self, node: LexborNode, context: frozenset[str]
    ) -> Iterator[tuple[LexborNode, frozenset[str]]]:
        """Yields each child in its turn, so that no depth of nesting needs recursion."""
        tag, attributes = node.tag or "", node.attributes
        if node.mem_id in self.dropped or tag in _FRAMES:
            return
        if tag == "button" and _is_plain_button(node, context):
            return
        if tag == "br":
            self.parts.append("\n")
        if is_block := _BLOCK.fullmatch(tag):
            self.flush("heading" in context)
            self.enter(node, tag)
        if _HEADING.fullmatch(tag) or attributes.get("role") == "heading":
            context |= {"heading"}
        if tag in ("pre", "textarea") or _KEEPS_LINES.search(attributes.get("style") or ""):
            context |= {"lines"}
        # Links within the page are its table of contents, which a person reads too.
        if tag == "a" and not re.match("#.", attributes.get("href", "#none") or ""):
            context |= {"link"}
        for child in node.iter(include_text=True):
            if child.is_text_node:
                text = child.text_content or ""
                footnote = tag == "sup" and text.isdigit()
                self.add_text(f"[{text}]" if footnote else text, context)
            elif child.is_element_node:
                yield child, context
        if is_block:
            self.flush("heading" in context)
            self.leave(tag)


def _is_plain_button(node: LexborNode, context: frozenset[str]) -> bool:
    """Unlike the button that unfolds a section, which holds its heading."""
    unfolds = "heading" in context or any(
        key in node.attributes for key in ("aria-expanded", "aria-controls")
    )
    return not unfolds and len(node.text().split()) <= 5


def _parse(markup: str) -> LexborNode:
    check_markup(markup.count("<"), limits.MAX_HTML_TAGS)
    if len(markup) > limits.MAX_CHARACTERS:  # a page this long is mostly scripts and pictures
        check_characters(len(markup) - sum(m.end() - m.start() for m in _NO_TEXT.finditer(markup)))
    # The parser's time grows with the square of the depth.
    for tag in ("div", "span", "ul", "ol", "table", "section", "blockquote"):
        if markup.count(f"<{tag}") - markup.count(f"</{tag}") > _MOST_UNCLOSED:
            raise damaged("web page")
    page = LexborHTMLParser(markup.encode(errors="ignore").decode())
    page.strip_tags(_UNSEEN)
    root = page.body or page.root
    assert root is not None  # the parser supplies whatever is missing
    return root


def _walk(body: LexborNode, dropped: set[int]) -> _Page:
    page = _Page(dropped)
    visits = [page.visit(body, frozenset())]
    while visits:
        if child := next(visits[-1], None):
            visits.append(page.visit(*child))
        else:
            visits.pop()
    return page


def _without_menus(page: _Page) -> list[Block]:
    """A run of bare links is a menu, unless a sentence leads into it."""
    kept: list[Block] = []
    for only_links, group in groupby(
        page.blocks, key=lambda block: block in page.links and len(block.text) < _LONGEST_MENU_LINK
    ):
        run = list(group)
        introduced = bool(kept) and kept[-1].text.endswith(":")
        if not only_links or introduced or len(run) < _FEWEST_MENU_LINKS:
            kept += run
    return kept


def read_html_content(markup: str) -> Extraction:
    """For HTML that is all content, with no site around it."""
    return assemble(_walk(_parse(markup), set()).blocks)


def page_blocks(markup: str) -> tuple[list[Block], bool]:
    """A web page's blocks, and whether its real content may be in a frame."""
    body = _parse(markup)
    blocks = _without_menus(_walk(body, furniture(body)))
    short = sum(len(block.text.split()) for block in blocks) < _FEWEST_WORDS_BESIDE_FRAME
    return blocks, short and any(map(_is_visible_frame, body.css(", ".join(_FRAMES))))


def _is_visible_frame(frame: LexborNode) -> bool:
    attributes = frame.attributes
    return attributes.get("width") not in ("0", "1") and "none" not in (
        attributes.get("style") or ""
    )


def read_html(markup: str) -> Extraction:
    blocks, framed = page_blocks(markup)
    warnings = [_FRAME_UNREAD] if framed else []
    # Closing tags are optional, but a page that closes its head would close its body too.
    if re.search("</head>", markup, re.I) and not re.search("</(?:body|html)>", markup, re.I):
        warnings.append(CUT_OFF)
    return assemble(blocks, warnings)
