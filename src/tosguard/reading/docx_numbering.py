"""Word's styles, and the numbers that it prints before paragraphs but does not store."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from tosguard.core.list_markers import bullet_at, spell_number
from tosguard.reading.archives import whole_number

_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_LEVELS = 9
_LEAST_RAISE = 6  # half points
_LONGEST_PATTERN = 100


def value_of(element: Element | None, path: str) -> str | None:
    found = None if element is None else element.find(path)
    return None if found is None else found.get("val", "")


def is_on(value: str | None) -> bool:
    return value in ("", "1", "true", "on")


class Styles:
    def __init__(self, styles: Element) -> None:
        self._styles = {style.get("styleId"): style for style in styles.iter("style")}
        self._run_settings: dict[str | None, dict[str, str]] = {}

    def _chain(self, name: str | None) -> Iterator[Element]:
        """A style and those that it is based on."""
        for _ in range(20):  # a damaged file may base a style on itself
            if not name or (style := self._styles.get(name)) is None:
                return
            yield style
            name = value_of(style, "basedOn")

    def setting(self, paragraph: Element, path: str) -> str | None:
        """A paragraph's own setting, or else its style's."""
        holders = [paragraph, *self._chain(value_of(paragraph, "pPr/pStyle"))]
        return next((v for h in holders if (v := value_of(h, f"pPr/{path}")) is not None), None)

    def _inherited(self, name: str | None) -> dict[str, str]:
        if name not in self._run_settings:
            styles = reversed(list(self._chain(name)))
            settings = (each for style in styles for each in style.findall("rPr/*"))
            self._run_settings[name] = {each.tag: each.get("val", "") for each in settings}
        return self._run_settings[name]

    def look(self, run: Element, paragraph_style: str | None) -> set[str]:
        """Which of "vanish", "strike" and "raised" hold for a run, by itself or by its styles."""
        own = {each.tag: each.get("val", "") for each in run.findall("rPr/*")}
        settings = self._inherited(paragraph_style) | self._inherited(own.get("rStyle")) | own
        lifted = whole_number(settings.get("position"), 0) >= _LEAST_RAISE
        holds = {
            "vanish": is_on(settings.get("vanish")),
            "strike": is_on(settings.get("strike")) or is_on(settings.get("dstrike")),
            "raised": lifted or settings.get("vertAlign") == "superscript",
        }
        return {name for name, held in holds.items() if held}

    def is_heading(self, paragraph: Element) -> bool:
        name = value_of(paragraph, "pPr/pStyle")
        names = [name or "", *(value_of(style, "name") or "" for style in self._chain(name))]
        return whole_number(self.setting(paragraph, "outlineLvl"), _LEVELS) < _LEVELS or any(
            re.fullmatch(r"heading ?\d|title", name, re.IGNORECASE) for name in names
        )


class Numbering:
    """Counts the numbered paragraphs as they come."""

    def __init__(self, numbering: Element, styles: Styles) -> None:
        self._styles = styles
        self._lists = {entry.get("numId"): entry for entry in numbering.findall("num")}
        designs = numbering.findall("abstractNum")
        linked = {link: design for design in designs if (link := value_of(design, "styleLink"))}
        self._designs = {
            design.get("abstractNumId"): linked.get(value_of(design, "numStyleLink") or "", design)
            for design in designs
        }
        self._counts: dict[Element, dict[int, int]] = {}  # lists of one design count together
        self._restarted: set[Element] = set()

    def next_marker(self, paragraph: Element) -> str:
        entry = self._lists.get(self._styles.setting(paragraph, "numPr/numId") or "")
        design = self._designs.get(value_of(entry, "abstractNumId") or "")
        if entry is None or design is None:
            return ""
        levels = {
            whole_number(level.get("ilvl"), 0): level
            for level in [*design.findall("lvl"), *entry.findall("lvlOverride/lvl")]
        }
        depth = self._depth(paragraph, levels)
        counts = self._counts.setdefault(design, {})

        def start(level: int) -> int:
            return whole_number(value_of(levels.get(level), "start"), 1)

        for level in range(depth):
            counts.setdefault(level, start(level))
        for level in range(depth + 1, _LEVELS):
            counts.pop(level, None)
        counts[depth] = counts.get(depth, start(depth) - 1) + 1
        restart = entry.find(f"lvlOverride[@ilvl='{depth}']/startOverride")
        if restart is not None and restart not in self._restarted:
            self._restarted.add(restart)
            counts[depth] = whole_number(restart.get("val"), 1)
        return _printed(levels, counts, depth)

    def _depth(self, paragraph: Element, levels: dict[int, Element]) -> int:
        style = value_of(paragraph, "pPr/pStyle")
        tied = (n for n, level in levels.items() if style and value_of(level, "pStyle") == style)
        depth = whole_number(self._styles.setting(paragraph, "numPr/ilvl"), next(tied, 0))
        return min(depth, _LEVELS - 1)


def _printed(levels: dict[int, Element], counts: dict[int, int], depth: int) -> str:
    own = levels.get(depth)
    if value_of(own, "numFmt") == "bullet":
        return bullet_at(depth)

    def spelt(placeholder: re.Match[str]) -> str:
        level = int(placeholder[1]) - 1
        kind = value_of(levels.get(level), "numFmt") or ""
        style = _STYLES.get(kind, "1") if value_of(own, "isLgl") is None else "1"
        return "" if kind == "none" else spell_number(counts.get(level, 1), style)

    return re.sub(r"%([1-9])", spelt, (value_of(own, "lvlText") or "")[:_LONGEST_PATTERN])
