"""The little of a page's style sheets that changes what its words say."""

from __future__ import annotations

import re
from collections import defaultdict

from selectolax.lexbor import LexborHTMLParser, SelectolaxError

_MATTERS = re.compile(r"line-through|vertical-align\s*:\s*super|list-style|white-space\s*:\s*pre")
_PLAIN_SELECTOR = re.compile(r"[\w.#>\s-]{1,200}")  # not ":hover", nor anything else that varies
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_MOST_SELECTORS = 500


def declarations(page: LexborHTMLParser) -> dict[int, str]:
    """By an element's `mem_id`, those of the page's own rules that apply to it and matter."""
    rules = [
        (selector, body)
        for sheet in page.css("style")
        for rule in _COMMENT.sub("", sheet.text()).split("}")
        for head, _, body in [rule.rpartition("{")]
        if _MATTERS.search(body)
        for selector in head.rpartition("{")[2].rpartition(";")[2].split(",")
        if _PLAIN_SELECTOR.fullmatch(selector)
    ]
    found: dict[int, str] = defaultdict(str)
    for selector, body in rules[:_MOST_SELECTORS]:
        try:
            nodes = page.css(selector.strip())
        except SelectolaxError:
            continue  # a browser passes over a malformed rule too
        for node in nodes:
            found[node.mem_id] = f"{body[:1000]};{found[node.mem_id][:1000]}"
    return found
