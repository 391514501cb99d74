"""Markdown, read as its rendered page."""

from __future__ import annotations

import re
from html import escape
from typing import TYPE_CHECKING

from tosguard.core.document import FURNITURE, Caution, Extraction
from tosguard.reading.blocks import assemble
from tosguard.reading.cleaning import clean_characters
from tosguard.reading.left_out import Omissions, might_hold_terms
from tosguard.reading.printed_lines import without_print_furniture
from tosguard.reading.typography import as_read
from tosguard.reading.wraps import join_wrapped

if TYPE_CHECKING:
    from markdown_it.token import Token

_SAMPLE = 200_000
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\r?\n([\w-]+ ?[:=].{0,5000}?)\n\1[ \t]*\r?\n", re.DOTALL
)
_KEY = re.compile(r"^[a-z_][\w-]* ?[:=] *", re.MULTILINE)
# Deeper than this, the parser would drop the rest of the file.
_DEEP_INDENT = re.compile(r"^[ \t]{12,}", re.MULTILINE)
_DEEP_MARKERS = re.compile(r"^((?: *(?:>|[-*+] |\d+[.)] )){12})(?: *(?:>|[-*+] |\d+[.)] ))+", re.M)
_MOST_INDENT, _DEEP_LEVEL = 40, 24  # a list takes two of the parser's levels
_TOO_DEEP = Caution(
    "deep_lists",
    "This document's lists are nested too deeply to follow, so some items were checked without "
    "the words that lead into them; read those lists yourself.",
)
# Tags that hide or strike out all that follows. Unclosed, they are words of the text.
_HIDING = "script|style|iframe|s|strike|del"
_OPENS_BLOCK = re.compile(r"^([ >]*)<(!--|(?:script|style|pre|textarea)\b|[?!])", re.I | re.M)
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_SURE_SIGNS = re.compile(
    r"""^\#{1,6}\ +[^\W\d]|^\#{2,6}\ |^\#\ \d+\.  # a heading
      | \[[^\[\]\n]{1,200}\]\((?:https?:|mailto:|[/.\#])  # a link
      | ^\|?\ *:?-{3,}:?\ *\|  # a table
      | (?<!~)~~[^\s~][^~\n]{0,500}~~(?!~)  # struck out
      | (?<![*\w])\*\*[^\s*][^*\n]{0,500}\*\*(?!\*)  # bold""",
    re.MULTILINE | re.VERBOSE,
)
_SIGNS = re.compile(r"^ *(?:[-*+>] |={3,}|-{3,}|```)|[*_`]\w|\\[^\w\s]|\]\(|</|&\w+;", re.MULTILINE)
_SITE_GENERATOR = re.compile(r"\{:[^{}\n]{0,200}\}|\{#[\w-]+\}|\{%[^{}\n]{0,200}%\}")
# What the parser leaves where the markup is slightly wrong, as it often is.
_LEFTOVERS = re.compile(r"\*{2,}|\[([^\[\]]{1,200})\]\([^()]{0,300}[/{][^()]{0,300}\)")
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)[^<>]*>")
_REAL_TAGS = re.compile(
    "a|abbr|b|blockquote|br|center|code|d[dlt]|del|details|div|em|font|h[1-6r]|i|iframe|img|ins|"
    "kbd|li|mark|ol|p|pre|s|script|section|small|span|strike|strong|style|su[bp]|summary|table|tbody|"
    "t[dhr]|thead|u|ul",
    re.IGNORECASE,
)


def is_markdown(text: str, name: str) -> bool:
    """Plain text has lists and underlines too: those count only where the name agrees."""
    text = text[:_SAMPLE]
    if name.lower().endswith((".md", ".markdown")) and _SIGNS.search(text):
        return True
    return bool(_FRONT_MATTER.match(text) or _SURE_SIGNS.search(text))


def _keep_placeholders(html: str, closable_in: str) -> str:
    """ "<Company name>" is meant to be read, but a browser would hide it."""

    def kept(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        unclosed = re.fullmatch(_HIDING, name) and f"</{name}>" not in closable_in
        return tag[0] if _REAL_TAGS.fullmatch(name) and not unclosed else escape(tag[0])

    html = _TAG.sub(kept, html)
    return html if "-->" in html else html.replace("<!--", "&lt;!--")


def _prepare(tokens: list[Token], paragraph: str = "") -> None:
    number = ""
    for token in tokens:
        if token.type == "list_item_open" and token.info:
            # Clauses refer to each other by the numbers as written, unless all are "1.".
            if token.info != number:
                token.attrSet("value", token.info)
            number = token.info
        elif token.type == "html_block":
            token.content = _keep_placeholders(token.content, token.content.lower())
        elif token.type == "html_inline":
            token.content = _keep_placeholders(token.content, paragraph)
        elif token.type == "text":
            token.content = _LEFTOVERS.sub(lambda found: found[1] or " ", token.content)
        elif token.type == "fence" and " " in token.info.strip():
            token.content = f"{token.info}\n{token.content}"  # words, not a language's name
        if token.children:
            # Inside a sentence, a script tag is being spoken of.
            _prepare(token.children, re.sub("</(?:script|style)>", "", token.content.lower()))


def _without_front_matter(text: str, omissions: Omissions) -> str:
    """A paragraph between two rules looks much the same, so whatever might be terms stays."""
    if not (matter := _FRONT_MATTER.match(text)):
        return text
    if not _KEY.match(matter[2]):
        return f"{matter[2]}\n\n{text[matter.end() :]}"
    kept = []
    for value in _KEY.split(matter[2]):
        if might_hold_terms(value):
            kept.append(value.strip().strip("\"'"))
        else:
            omissions.add(FURNITURE, value)
    return "\n\n".join([*kept, text[matter.end() :]])


def _safe_to_parse(text: str) -> str:
    """Without what would make the parser pass over everything after it."""
    lower = text.lower()
    ends = {"!--": "-->", "?": "?>", "!": ">"}

    def unless_closed(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        closed = lower.find(ends.get(name, f"</{name}>"), tag.start(), tag.start() + _SAMPLE) >= 0
        return tag[0] if closed else f"{tag[1]}&lt;{tag[2]}"

    text = _OPENS_BLOCK.sub(unless_closed, text)
    text = _DEEP_INDENT.sub(lambda indent: indent[0].expandtabs(4)[:_MOST_INDENT], text)
    return _DEEP_MARKERS.sub(r"\1", text)


def _with_surplus_cells(text: str, tokens: list[Token]) -> str:
    """The parser drops the cells of a row that has more than its heads: those join the last."""
    lines, width = text.split("\n"), 0
    for token in tokens:
        if token.type == "thead_open":
            width = 0
        if token.type == "tr_open" and token.map:
            cells = _CELL_BORDER.split(lines[token.map[0]].strip().strip("|"))
            width = width or len(cells)
            if len(cells) > width:
                lines[token.map[0]] = f"|{'|'.join(cells[:width])} {' '.join(cells[width:])}|"
    return "\n".join(lines)


def read_markdown(text: str) -> Extraction:
    from markdown_it import MarkdownIt

    from tosguard.reading.html import content_blocks

    omissions = Omissions()
    text = _SITE_GENERATOR.sub("", _without_front_matter(clean_characters(text), omissions))
    lines = without_print_furniture(as_read(text, omissions).split("\n"), omissions)
    text = _safe_to_parse(join_wrapped("\n".join(line for line in lines if line is not None)))
    # Contracts hold no code: what is indented is a sub-clause. Line breaks are kept, and those
    # that only wrap a paragraph are joined later, as in plain text.
    parser = MarkdownIt("commonmark", {"breaks": True, "maxNesting": 100})
    parser.enable(["table", "strikethrough"]).disable(["code", "reference"])
    tokens = parser.parse(text)
    if (mended := _with_surplus_cells(text, tokens)) != text:
        tokens = parser.parse(mended)
    _prepare(tokens)
    markup = parser.renderer.render(tokens, parser.options, {})
    deep = any(token.level >= _DEEP_LEVEL for token in tokens)
    return assemble(content_blocks(markup, omissions), omissions, [_TOO_DEEP] if deep else [])
