"""Saved web pages and the clipboard's HTML. Nothing is run or fetched.

Hidden elements are read: on a page of terms, those are the collapsed sections.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from tosguard.core import limits
from tosguard.core.document import EMBEDDED, FURNITURE, PICTURE, STRUCK, Extraction
from tosguard.core.list_markers import bullet_at, leading_marker, spell_number
from tosguard.core.message import Message
from tosguard.reading import html_furniture
from tosguard.reading.blocks import Block, Row, assemble, table_blocks
from tosguard.reading.formats import markup_in
from tosguard.reading.html_furniture import Test, word_count
from tosguard.reading.html_styles import declarations
from tosguard.reading.left_out import Omissions, might_hold_terms, reads_like_terms
from tosguard.reading.pictures import PIXELS_PER_CM, fills_a_page, may_show_terms
from tosguard.reading.refusals import CUT_OFF, check_characters, check_markup, damaged
from tosguard.reading.saved_pages import Saved, inline_data, nothing_saved
from tosguard.reading.typography import raised

_UNSEEN = ["script", "style", "datalist", "video", "audio", "title", "desc", "metadata", "xml"]
_FRAMES = ("iframe", "frame", "embed", "object")
_INLINE = re.compile("a|b|em|font|i|label|small|span|strong|su[bp]|u")
_BLOCK = re.compile(
    "address|article|aside|blockquote|body|caption|center|d[dlt]|details|dialog|div|fieldset|"
    "figcaption|figure|footer|form|h[1-6r]|header|legend|li|main|menu|nav|[ou]l|p|pre|section|"
    "summary|table|t[dhr]|text|textarea"
)
_HEADING = re.compile("h[1-6]|summary")
_KEEPS_LINES = re.compile(r"white-space\s*:\s*(?:pre|break-spaces)")
_RAISED = re.compile(r"vertical-align\s*:\s*(?:super|top)|MsoFootnoteReference")
_STRUCK_CLASS = re.compile(r"(?:^|\s)(?:text-(?:decoration-)?)?(?:line-|strike-?)through(?:$|\s)")
_LIST_STYLE = re.compile(r"list-style[^;]*?(lower|upper)-(alpha|latin|roman)")
_NO_TEXT = re.compile(r"<(script|style|svg)\b.*?(?:</\1|\Z)|<[^>]*>?\s*", re.IGNORECASE | re.DOTALL)
# The parser keeps a template's content out of the tree. A shadow root is one, and is shown.
_TEMPLATE = re.compile(r"<(/?)template\b", re.IGNORECASE)
_WIDGET = re.compile(
    r"^(?:about|javascript):|youtu\.?be|vimeo|maps?\b|captcha|tagmanager|doubleclick|syndication|"
    r"facebook|twitter|trustpilot|stripe|consent|cookie|analytics|pixel|chat|\bads?\b|\.svg$",
    re.IGNORECASE,
)
_SPACE = re.compile(r"[ \t\r\n\f]+")
_FEWEST_MENU_LINKS = 3
_LONGEST_MENU_LINK = 60  # characters
_LONGEST_BUTTON, _MOST_WIDGET_WORDS = 5, 80  # words
_MOST_UNCLOSED = 10_000
_DEEPEST_FRAME = 3
_UPRIGHT = 1.25


class _Context(NamedTuple):
    heading: bool = False
    keeps_lines: bool = False
    control: bool = False  # in a link, a button or a form's field
    struck: bool = False
    raised: bool = False
    suspected: bool = False  # of being furniture


@dataclass
class _Counter:
    style: str  # as in `<ol type>`; empty for bullets
    number: int


@dataclass
class _Table:
    rows: list[tuple[int, list[int]]] = field(
        default_factory=list
    )  # where each and its cells begin
    headed: bool = False


def _integer(value: str | None, default: int) -> int:
    return int(value) if value and re.fullmatch(r"[0-9]{1,6}", value) else default


def _counter(node: LexborNode, css: str) -> _Counter:
    style = (node.attributes.get("type") or "1") if node.tag == "ol" else ""
    if named := _LIST_STYLE.search(css):
        style = "i" if named[2] == "roman" else "a"
        style = style.upper() if named[1] == "upper" else style
    return _Counter(style, _integer(node.attributes.get("start"), 1) - 1)


def _is_plain_button(node: LexborNode) -> bool:
    """Unlike the button that unfolds a section, which holds its heading."""
    unfolds = any(key in node.attributes for key in ("aria-expanded", "aria-controls"))
    return not unfolds and word_count(node) <= _LONGEST_BUTTON


def _shown_value(node: LexborNode) -> str:
    """What is filled in or chosen in a form's field."""
    if node.tag == "select":
        chosen = node.css_first("option[selected]") or node.css_first("option")
        return chosen.text() if chosen else ""
    typed = (node.attributes.get("type") or "text") in ("text", "number", "date")
    return (typed and node.attributes.get("value")) or ""


@dataclass
class _Page:
    """Collects blocks while the elements are visited in order."""

    omissions: Omissions
    saved: Saved
    depth: int  # of frames
    styles: dict[int, str]
    suspects: dict[int, Test]
    words: int
    blocks: list[Block] = field(default_factory=list)
    links: set[Block] = field(default_factory=set)  # the blocks that hold nothing but links
    parts: list[str] = field(default_factory=list)
    buttons: set[int] = field(default_factory=set)  # which of the parts are a button's label
    has_prose: bool = False
    marker: str = ""  # waits for its item's first words
    lists: list[_Counter] = field(default_factory=list)
    tables: list[_Table] = field(default_factory=list)

    def flush(self, heading: bool = False) -> None:
        if self.buttons and not (self.has_prose or heading):
            for at in sorted(self.buttons):
                self.parts[at] = self.omissions.sift(FURNITURE, f"{self.parts[at]}\n")
        text = "".join(self.parts).strip()
        if text:
            # Pages that type their own numbers hide the list's.
            own = leading_marker(text) and not leading_marker(text)[0].isupper()
            block = Block(text if own else f"{self.marker} {text}", heading)
            self.blocks.append(block)
            if not (self.has_prose or heading):
                self.links.add(block)
            self.marker = ""
        self.parts, self.buttons, self.has_prose = [], set(), False
        self.omissions.sift("", "\n")

    def add_text(self, text: str, context: _Context) -> None:
        text = text if context.keeps_lines else _SPACE.sub(" ", text)
        if context.struck or not context.suspected:
            text = self.omissions.sift(STRUCK if context.struck else "", text)
        # A bold run-in heading often has no space after it.
        if self.parts and re.search(r"\w\w[.:]$", self.parts[-1][-3:]) and text[:1].isupper():
            self.parts.append(" ")
        self.parts.append(raised(text) if context.raised else text)
        self.has_prose |= not context.control and any(map(str.isalnum, text))

    def number_item(self, node: LexborNode) -> None:
        counter = self.lists[-1] if self.lists else _Counter("", 0)
        counter.number = _integer(node.attributes.get("value"), counter.number + 1)
        if counter.style == "1" and len(self.lists) > 1 and self.lists[-2].style == "1":
            # The second item under the seventh is cited as 7.2, however the page draws it.
            self.marker = ".".join(str(c.number) for c in self.lists[-7:] if c.style == "1")
        elif counter.style:
            self.marker = f"{spell_number(counter.number, counter.style)}."
        else:
            self.marker = bullet_at(max(len(self.lists) - 1, 0))

    def enter(self, node: LexborNode, tag: str, css: str) -> None:
        if tag in ("ol", "ul"):
            self.lists.append(_counter(node, css))
        elif tag == "li":
            self.number_item(node)
        elif tag == "table":
            self.tables.append(_Table())
        elif tag == "tr" and self.tables:
            self.tables[-1].rows.append((len(self.blocks), []))
        elif tag in ("td", "th") and self.tables and (rows := self.tables[-1].rows):
            rows[-1][1].append(len(self.blocks))
            self.tables[-1].headed |= tag == "th" and len(rows) == 1 and len(rows[0][1]) > 1

    def leave(self, tag: str) -> None:
        if tag in ("ol", "ul"):
            self.lists.pop()
        elif tag == "li":
            self.marker = ""
        elif tag == "table" and (table := self.tables.pop()).rows:
            ends = [*(start for start, _ in table.rows[1:]), len(self.blocks)]
            rows: list[Row] = [
                [
                    self.blocks[a:b]
                    for a, b in zip([start, *cells[1:]], [*cells[1:], end], strict=True)
                ]
                for (start, cells), end in zip(table.rows, ends, strict=True)
            ]
            self.blocks[table.rows[0][0] :] = table_blocks(rows, table.headed)

    def judge(self, first: int, test: Test) -> None:
        """Leaves out the blocks from `first` on, unless their words are reason to keep them."""
        blocks = self.blocks[first:]
        prose = [b.text for b in blocks if b not in self.links or b.text.endswith(".")]
        most = 2 * sum(len(text.split()) for text in prose) > self.words
        if not ((most and test is not html_furniture.never) or test("\n".join(prose))):
            self.omissions.add(FURNITURE, "".join(f"{block.text}\n" for block in blocks))
            del self.blocks[first:]

    def frame(self, node: LexborNode, css: str) -> None:
        attributes = node.attributes
        address = (
            attributes.get("src") or attributes.get("data") or attributes.get("data-src") or ""
        )
        markup = attributes.get("srcdoc") or markup_in(inline_data(address) or self.saved(address))
        if markup and self.depth < _DEEPEST_FRAME:
            blocks = page_blocks(markup, self.omissions, self.saved, self.depth + 1)
            self.blocks += framed_terms(blocks, self.omissions)
            return
        unseen = attributes.get("width") in ("0", "1") or re.search(r"display\s*:\s*none", css)
        if markup or (address and not unseen and not _WIDGET.search(address[:500])):
            self.omissions.add_unread(EMBEDDED, "" if address.startswith("data:") else address)

    def picture(self, node: LexborNode, context: _Context) -> None:
        attributes = node.attributes
        described, address = attributes.get("alt") or "", attributes.get("src") or ""
        if described.rstrip().endswith(".") and reads_like_terms(described):
            self.add_text(f" {described} ", context)
        if context.suspected or context.control:
            return
        width, height = (
            _integer(attributes.get(s), 0) / PIXELS_PER_CM for s in ("width", "height")
        )
        data = inline_data(address) or self.saved(address)
        if data and b"<svg" not in data[:500]:
            unread = may_show_terms(data, width)
        else:  # only its shape can tell a scanned page from a photo
            unread = fills_a_page(width, height) and height > _UPRIGHT * width
        if unread:
            self.omissions.add_unread(PICTURE, described)

    def visit(self, node: LexborNode, context: _Context) -> Iterator[tuple[LexborNode, _Context]]:
        """Yields each child in its turn, so that no depth of nesting needs recursion."""
        tag = node.tag or ""
        css = f"{node.attributes.get('style') or ''};{self.styles.get(node.mem_id, '')}".lower()
        test = self.suspects.get(node.mem_id)
        if test and _INLINE.fullmatch(tag):
            if not test(node.text()):
                self.omissions.add(FURNITURE, f"{node.text()}\n")
                return
            test = None
        if is_block := bool(test or _BLOCK.fullmatch(tag) or tag in _FRAMES):
            self.flush(context.heading)
            self.enter(node, tag, css)
        first, context = len(self.blocks), _within(node, css, context, bool(test))
        if tag == "br":
            self.parts.append("\n")
        elif tag == "img":
            self.picture(node, context)
        elif tag in _FRAMES and (tag != "object" or node.attributes.get("data")):
            self.frame(node, css)
        elif tag in ("select", "input"):
            self.add_text(f" {_shown_value(node)} ", context._replace(control=True))
        elif tag == "button" and not context.heading and _is_plain_button(node):
            self.add_text(f" {node.text()} ", context._replace(control=True))
            self.buttons.add(len(self.parts) - 1)
        else:
            for child in node.iter(include_text=True):
                if child.is_text_node:
                    self.add_text(child.text_content or "", context)
                elif child.is_element_node:
                    yield child, context
        if is_block or (tag == "button" and not self.buttons):
            self.flush(context.heading)
            self.leave(tag)
        if test:
            self.judge(first, test)


def _within(node: LexborNode, css: str, outer: _Context, suspected: bool) -> _Context:
    tag, attributes = node.tag or "", node.attributes
    classes = attributes.get("class") or ""
    struck = tag in ("s", "strike", "del") or "line-through" in css or _STRUCK_CLASS.search(classes)
    # Links within the page are its table of contents, which a person reads too.
    inner = re.match("#.", attributes.get("href", "#none") or "")
    link = tag == "a" and (outer.suspected or not inner)
    return _Context(
        outer.heading or bool(_HEADING.fullmatch(tag)) or attributes.get("role") == "heading",
        outer.keeps_lines or tag in ("pre", "textarea") or bool(_KEEPS_LINES.search(css)),
        outer.control or link,
        outer.struck or bool(struck),
        outer.raised
        or tag == "sup"
        or bool(_INLINE.fullmatch(tag) and _RAISED.search(css + classes)),
        outer.suspected or suspected,
    )


def _parse(markup: str) -> LexborHTMLParser:
    check_markup(markup.count("<"), limits.MAX_HTML_TAGS)
    if len(markup) > limits.MAX_CHARACTERS:  # a page this long is mostly scripts and pictures
        check_characters(len(markup) - sum(m.end() - m.start() for m in _NO_TEXT.finditer(markup)))
    # The parser's time grows with the square of the depth.
    for tag in ("div", "span", "ul", "ol", "table", "section", "blockquote"):
        if markup.count(f"<{tag}") - markup.count(f"</{tag}") > _MOST_UNCLOSED:
            raise damaged(Message("web page"))
    return LexborHTMLParser(
        _TEMPLATE.sub(r"<\1x-template", markup).encode(errors="ignore").decode()
    )


def _walk(markup: str, omissions: Omissions, saved: Saved, depth: int, in_site: bool) -> _Page:
    tree = _parse(markup)
    styles = declarations(tree)
    tree.strip_tags(_UNSEEN)
    body = tree.body or tree.root
    assert body is not None  # the parser supplies whatever is missing
    suspects = html_furniture.suspects(body) if in_site else {}
    page = _Page(omissions, saved, depth, styles, suspects, word_count(body))
    visits = [page.visit(body, _Context())]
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
        menu = only_links and not introduced and len(run) >= _FEWEST_MENU_LINKS
        if menu and not might_hold_terms("\n".join(b.text for b in run if b.text.endswith("."))):
            page.omissions.add(FURNITURE, "".join(f"{block.text}\n" for block in run))
        else:
            kept += run
    return kept


def framed_terms(blocks: list[Block], omissions: Omissions) -> list[Block]:
    """A frame's blocks, unless it is an advertisement or a widget."""
    text = "\n".join(block.text for block in blocks)
    tabular = any(block.table or "\t" in block.text for block in blocks)
    if tabular or len(text.split()) >= _MOST_WIDGET_WORDS or reads_like_terms(text):
        return blocks
    omissions.add(FURNITURE, f"{text}\n")
    return []


def content_blocks(markup: str, omissions: Omissions) -> list[Block]:
    """For HTML that is all content, with no site around it."""
    return _walk(markup, omissions, nothing_saved, 0, in_site=False).blocks


def page_blocks(markup: str, omissions: Omissions, saved: Saved, depth: int = 0) -> list[Block]:
    return _without_menus(_walk(markup, omissions, saved, depth, in_site=True))


def read_html(markup: str, saved: Saved = nothing_saved) -> Extraction:
    omissions = Omissions()
    blocks = page_blocks(markup, omissions, saved)
    # Closing tags are optional, but a page that closes its head would close its body too.
    cut = re.search("</head>", markup, re.I) and not re.search("</(?:body|html)>", markup, re.I)
    return assemble(blocks, omissions, [CUT_OFF] if cut else [])
