"""What surrounds a contract on a web page: menus, footers and cookie banners.

Dropping contract text would be far worse than keeping a menu, so whatever holds much of the
page's prose stays, whatever it is called.
"""

from __future__ import annotations

import re

from selectolax.lexbor import LexborNode

_LANDMARKS = "nav, [role=navigation], [role=menu], [role=menubar], [role=search]"
_EDGES = "header, footer, aside, [role=banner], [role=contentinfo], [role=complementary]"
_CONTENT = ("main", "article", "section", "details", "blockquote")
_CONSENT_TOOLS = re.compile(
    "onetrust-(?:consent|banner|pc)|cybotcookiebot|usercentrics|didomi-(?:host|notice|popup)|"
    "qc-cmp2|truste[-_]|osano-cm-window|cky-consent|cmplz-cookiebanner|iubenda-cs|sp_message"
)
_BANNER = re.compile(r"cookie|consent|gdpr|\bcmp\b|\bcc-")
_OVERLAY = re.compile(r"banner|bar\b|popup|pop-up|overlay|modal|dialog|window|toast|prompt|wall")
_MENU = re.compile(r"(?:^|[\s_-])(?:nav|navbar|navigation|menu|breadcrumbs?|sidebar)(?:$|[\s_-])")
_EDGE_NAME = re.compile(r"(?:^|\s)(?:(?:site|page|main|global)[-_]?)?(?:footer|masthead)(?:$|\s)")
_FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-reader|skip-(?:link|to)")
_BUTTON = "button, [role=button], input[type=button], input[type=submit], a[onclick], a[href='#']"
_LONGEST_LABEL = 12  # words
_MOST_BANNER_WORDS = 150
_MOST_EDGE_WORDS = 60  # in sentences; more is small print
_DEEPEST_CHECK = 60


def _prose(node: LexborNode) -> int:
    """The number of words outside links."""
    words = len(node.text(separator=" ").split())
    return words - sum(len(link.text(separator=" ").split()) for link in node.css("a[href]"))


def _ancestors(node: LexborNode) -> list[LexborNode]:
    found: list[LexborNode] = []
    while (parent := node.parent) is not None and len(found) < _DEEPEST_CHECK:
        found.append(node := parent)
    return found


def _in_content(node: LexborNode) -> bool:
    return any(n.tag in _CONTENT or n.attributes.get("role") == "main" for n in _ancestors(node))


def _is_edge(node: LexborNode) -> bool:
    paragraphs = (len(p.text().split()) for p in node.css("p"))
    small_print = sum(words for words in paragraphs if words > _LONGEST_LABEL)
    if _in_content(node) or max(small_print, _prose(node) // 3) > _MOST_EDGE_WORDS:
        return False
    # Without links, a header is the contract's own title, and an aside a remark on it.
    return node.tag not in ("header", "aside") or node.css_first("a[href], button") is not None


def _is_banner(node: LexborNode, names: str) -> bool:
    dialog = node.tag == "dialog" or "dialog" in (node.attributes.get("role") or "")
    if not (dialog or _BANNER.search(names)) or "cookie" not in node.text().lower():
        return False
    if _OVERLAY.search(names) and _BANNER.search(names):
        return True
    # A section called "cookies" is part of the contract; a banner asks for a click.
    asks = any("aria-expanded" not in button.attributes for button in node.css(_BUTTON))
    called_notice = bool(re.search(r"cookie[-_]?(?:notice|consent)", names))
    return (asks or (called_notice and not _in_content(node))) and (
        _prose(node) <= _MOST_BANNER_WORDS
    )


def _is_furniture(node: LexborNode, names: str) -> bool:
    tooltip = "tooltip" in names and node.attributes.get("aria-hidden") == "true"
    if tooltip or _FOR_SCREEN_READERS.search(names):
        return _prose(node) <= _LONGEST_LABEL
    if _MENU.search(names) and node.tag not in ("a", "span"):
        return _prose(node) <= len(node.css("a[href]"))
    return _is_banner(node, names) or (bool(_EDGE_NAME.search(names)) and _is_edge(node))


def furniture(body: LexborNode) -> set[int]:
    """The `mem_id` of each element to leave out."""
    dropped, suspects = set(), [*body.css("noscript")]
    suspects += [node for node in body.css(_LANDMARKS) if _prose(node) <= _MOST_BANNER_WORDS]
    suspects += filter(_is_edge, body.css(_EDGES))
    for node in body.css("[class], [id], [role], dialog"):
        attributes = node.attributes
        names = " ".join(attributes.get(key) or "" for key in ("class", "id", "aria-label")).lower()
        if _CONSENT_TOOLS.search(names) and node.tag != "body":
            dropped.add(node.mem_id)
        elif _is_furniture(node, names):
            suspects.append(node)
    half = _prose(body) / 2
    return dropped | {node.mem_id for node in suspects if _prose(node) <= half}
