"""Markdown, read as its rendered page."""

from __future__ import annotations

import re
from html import escape
from typing import TYPE_CHECKING

from tosguard.core.document import Extraction
from tosguard.reading.cleaning import clean_characters
from tosguard.reading.wraps import join_wrapped

if TYPE_CHECKING:
    from markdown_it.token import Token

_SAMPLE = 200_000
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\r?\n[\w-]+ ?[:=].{0,5000}?\n\1[ \t]*\r?\n", re.DOTALL
)
_SURE_SIGNS = re.compile(
    r"""^\#{1,6}\ +[^\W\d]|^\#{2,6}\ |^\#\ \d+\.  # a heading
      | \[[^\[\]\n]{1,200}\]\((?:https?:|mailto:|[/.\#])  # a link
      | ^\|?\ *:?-{3,}:?\ *\|  # a table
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
    "kbd|li|mark|ol|p|pre|s|script|section|small|span|strong|style|su[bp]|summary|table|tbody|"
    "t[dhr]|thead|u|ul",
    re.IGNORECASE,
)


def is_markdown(text: str, name: str) -> bool:
    """Plain text has lists and underlines too: those count only where the name agrees."""
    text = text[:_SAMPLE]
    if name.lower().endswith((".md", ".markdown")) and _SIGNS.search(text):
        return True
    return bool(_FRONT_MATTER.match(text) or _SURE_SIGNS.search(text))


def _keep_placeholders(html: str) -> str:
    """ "<Company name>" is meant to be read, but a browser would hide it."""
    return _TAG.sub(lambda tag: tag[0] if _REAL_TAGS.fullmatch(tag[2]) else escape(tag[0]), html)


def _prepare(tokens: list[Token]) -> None:
    number = ""
    for token in tokens:
        if token.type == "list_item_open" and token.info:
            # Clauses refer to each other by the numbers as written, unless all are "1.".
            if token.info != number:
                token.attrSet("value", token.info)
            number = token.info
        elif token.type in ("html_block", "html_inline"):
            token.content = _keep_placeholders(token.content)
        elif token.type == "text":
            token.content = _LEFTOVERS.sub(lambda found: found[1] or " ", token.content)
        _prepare(token.children or [])


def read_markdown(text: str) -> Extraction:
    from markdown_it import MarkdownIt

    from tosguard.reading.html import read_html_content

    text = _SITE_GENERATOR.sub("", _FRONT_MATTER.sub("", clean_characters(text)))
    # Contracts hold no code: what is indented is a sub-clause. Line breaks are kept, and those
    # that only wrap a paragraph are joined later, as in plain text.
    parser = MarkdownIt("commonmark", {"breaks": True, "maxNesting": 100})
    parser.enable(["table", "strikethrough"]).disable(["code", "reference"])
    tokens = parser.parse(join_wrapped(text))
    _prepare(tokens)
    return read_html_content(parser.renderer.render(tokens, parser.options, {}))
