"""What surrounds a contract on a web page: menus, footers, advertisements and cookie banners.

An element's name or place only makes it a suspect. Its words decide, and in doubt it stays.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from selectolax.lexbor import LexborNode

from tosguard.core.languages import main_language
from tosguard.reading.left_out import (
    might_hold_terms,
    readings_of,
    reads_like_terms,
    sentences_in,
)

Test = Callable[[str], bool]  # whether a suspect's words are reason to keep it

_ALWAYS = "nav, noscript, x-template, [role=navigation], [role=menu], [role=menubar], [role=search]"
_EDGES = "header, footer, aside, [role=banner], [role=contentinfo], [role=complementary]"
_MAIN = "main, [role=main]"
_CONTENT = ("main", "article", "section", "details", "blockquote")
_CONSENT_TOOLS = re.compile(
    r"(?:^|\s)(?:onetrust-(?:consent|banner|pc)|cybotcookiebotdialog|usercentrics-(?:root|cmp)|"
    "didomi-(?:host|notice|popup)|qc-cmp2|truste[-_](?:consent|box|overlay)|osano-cm-window|"
    "cky-(?:consent|modal)|cmplz-cookiebanner|iubenda-cs|sp_message)"
)
_BANNER = re.compile(r"cookie|consent|gdpr|\bcmp\b|\bcc-")
_OVERLAY = re.compile(
    r"banner|bar\b|pop-?up|overlay|modal|dialog|window|toast|prompt|wall\b|notice"
)
_ADVERT = re.compile(
    r"(?:promo|announcement|sale|offer|marketing|top|notification)\w*[-_]?(?:bar|banner|strip)"
    r"|advert(?:isement)?\b|\bads?\b|adsbygoogle"
)
_ADVERT_OUTSIDE_CONTENT = re.compile("promo|announcement|newsletter|ticker|marquee")
_MENU = re.compile(r"(?:^|[\s_-])(?:nav|navbar|navigation|menu|breadcrumbs?|sidebar)(?:$|[\s_-])")
_EDGE_NAME = re.compile(r"(?:^|\s)(?:(?:site|page|main|global)[-_]?)?(?:footer|masthead)(?:$|\s)")
_FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-reader|skip-(?:link|to)")
_BUTTON = "button, [role=button], input[type=button], input[type=submit], a[onclick], a[href='#']"
_HEADINGS = "h1, h2, h3, h4"
_MOST_BANNER_WORDS, _MOST_ADVERT_WORDS = 150, 60
_FULL_SENTENCE = 6  # words
_DEEPEST_CHECK = 60


def word_count(node: LexborNode) -> int:
    return len(node.text(separator=" ").split())


def never(_: str) -> bool:
    return False


def _says_more_than_a_banner(text: str) -> bool:
    language = main_language(text)
    return any(
        might_hold_terms(sentence)
        for sentence in sentences_in(text)
        if len(sentence.split()) >= _FULL_SENTENCE
        and not any(
            words.found("privacy_subjects") or words.found("data_subjects")
            for words in readings_of(sentence, language)
        )
    ) or any(
        words.found("legal") and words.found("terms_subjects")
        for sentence in sentences_in(text)
        for words in readings_of(sentence, language)
    )


def _ancestors(node: LexborNode) -> list[LexborNode]:
    found: list[LexborNode] = []
    while (parent := node.parent) is not None and len(found) < _DEEPEST_CHECK:
        found.append(node := parent)
    return found


def _in_content(node: LexborNode) -> bool:
    return any(n.tag in _CONTENT or n.attributes.get("role") == "main" for n in _ancestors(node))


def _is_edge(node: LexborNode) -> bool:
    # Without links, a header is the contract's own title, and an aside a remark on it.
    linked = node.tag not in ("header", "aside") or node.css_first("a[href], button") is not None
    return linked and not _in_content(node)


def _is_banner(node: LexborNode, names: str) -> bool:
    dialog = node.tag == "dialog" or "dialog" in (node.attributes.get("role") or "")
    if not (dialog or _BANNER.search(names)) or "cookie" not in node.text().lower():
        return False
    # A section called "cookies" has a heading; a banner lies over the page, and asks for a click.
    signs = (
        dialog or bool(_OVERLAY.search(names)),
        any("aria-expanded" not in button.attributes for button in node.css(_BUTTON)),
        node.css_first(_HEADINGS) is None,
    )
    needed = all(signs[:2]) if _in_content(node) else sum(signs) >= 2
    return needed and word_count(node) <= _MOST_BANNER_WORDS


def _is_advert(node: LexborNode, names: str) -> bool:
    named = _ADVERT.search(names) or (
        _ADVERT_OUTSIDE_CONTENT.search(names) and not _in_content(node)
    )
    inline = node.tag in ("a", "span", "li", "td", "tr")
    untitled = named and not inline and node.css_first(_HEADINGS) is None
    return bool(untitled) and word_count(node) <= _MOST_ADVERT_WORDS


def _test_by_name(node: LexborNode) -> Test | None:
    attributes = node.attributes
    names = " ".join(attributes.get(key) or "" for key in ("class", "id", "aria-label")).lower()
    if _CONSENT_TOOLS.search(names) and not _in_content(node) and not node.css_first(_MAIN):
        return never
    if _is_banner(node, names):
        return _says_more_than_a_banner
    if _is_advert(node, names):
        return reads_like_terms
    tooltip = "tooltip" in names and attributes.get("aria-hidden") == "true"
    menu = _MENU.search(names) and node.tag not in ("a", "span") and node.css_first("a[href]")
    edge = _EDGE_NAME.search(names) and _is_edge(node)
    return (
        might_hold_terms if tooltip or menu or edge or _FOR_SCREEN_READERS.search(names) else None
    )


def _bars_above(main: LexborNode) -> list[LexborNode]:
    """Short strips before the main content that lead elsewhere, whatever they are called."""
    bars = []
    for holder in (main, *_ancestors(main)):
        node = None if holder.tag in ("body", "html") else holder.prev
        while node is not None:
            leads_on = node.is_element_node and node.css_first("a[href], button") is not None
            if (
                leads_on
                and not node.css_first(_HEADINGS)
                and word_count(node) <= _MOST_ADVERT_WORDS
            ):
                bars.append(node)
            node = node.prev
    return bars


def suspects(body: LexborNode) -> dict[int, Test]:
    """By the `mem_id` of each element that may be furniture, the test that would keep it."""
    found = [*body.css(_ALWAYS), *filter(_is_edge, body.css(_EDGES))]
    tests: dict[int, Test] = {node.mem_id: might_hold_terms for node in found}
    if (main := body.css_first(_MAIN)) is not None:
        tests |= {bar.mem_id: reads_like_terms for bar in _bars_above(main)}
    for node in body.css("[class], [id], [role], dialog"):
        if node.tag != "body" and (test := _test_by_name(node)):
            tests[node.mem_id] = test
    return tests
