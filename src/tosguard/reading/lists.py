"""Lists: each item is a clause of its own, judged with the words that lead into the list.

The same rules serve items on lines of their own and items run together in a paragraph, so the
layout makes no difference.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tosguard.core.document import Clause
from tosguard.core.word_lists import word_lists
from tosguard.reading.markers import BULLETS, MARKER, Place, leading_marker, places

_CUT = re.compile(rf"(?<=[\s:;])(?:{MARKER.pattern})", MARKER.flags)
_COLON = re.compile(r":[-–—]?$")
_GOES_ON = re.compile(r"[;,](?: ?(?:and|or|and/or|nor|but),?)?$| (?:and|or)$", re.IGNORECASE)
_FINISHED = re.compile(r"[.!?][\"'”’)\]]*$")
_SEMICOLON = re.compile(r"[()]|;\s(?:\s*(?:and/or|and|or)\s)?\s*", re.IGNORECASE)
_REFERS_BACK = re.compile(r"\s*(?:[,.;)]|(?:above|below|of this)\b)", re.IGNORECASE)
_LOOK_BACK = 24
_DEEPEST = 5
_LONGEST_LEAD_IN = 600  # characters; a longer one is kept by its end, which the item continues
_LONGEST_FRAGMENT = 40  # words


def starts_list_item(line: str) -> bool:
    return bool(leading_marker(line))


@dataclass
class _List:
    lead_in: str
    place: Place | None  # of the latest item; None where the items have no markers
    indent: int
    latest: str = ""  # the latest item's wording
    chained: bool = False  # its items end in semicolons, so that a full stop ends the list


def _is_fragment(wording: str) -> bool:
    """Whether it can't stand alone, so that it must complete a lead-in."""
    words = wording.lower().split()
    main_part = re.split(r" (?:that|which|who|if|when|where) ", " ".join(words))[0].split()
    return (
        len(words) <= _LONGEST_FRAGMENT
        and words[0] not in ("we", "you", "these", "this", "by", "please")
        and word_lists("sentences")["verbs"].isdisjoint(main_part)
    )


def _semicolon_parts(text: str, start: int, end: int) -> list[int]:
    """Where the parts after the first begin, if they look like the items of a list."""
    depth, found = 0, []
    for mark in _SEMICOLON.finditer(text, start, end):
        if mark[0] in "()":
            depth = depth + 1 if mark[0] == "(" else max(depth - 1, 0)
        elif not depth and mark.end() < end:
            found.append(mark)
    listed = len(found) > 1 or any(mark[0].strip() != ";" for mark in found)
    return [mark.end() for mark in found] if listed else []


class ListReader:
    """Takes a document's sentences in order, and remembers which lists are open."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._open: list[_List] = []  # the outermost first
        self._lead_in = ""  # where the last clause ended in a colon
        self._marker = ""  # the last marker seen

    def close_lists(self) -> None:
        self._open, self._lead_in = [], ""

    def clauses(self, start: int, end: int, indent: int | None) -> Iterator[Clause]:
        """The clauses of one sentence. `indent` is None unless the sentence begins a line."""
        while start < end:
            marker = MARKER.match(self._text, start, end)
            owner = self._marked(marker[0], indent) if marker else None
            body = marker.end() if marker else start
            cuts = [self._next_marker(body, end, in_item=bool(owner))]
            if not marker and indent is not None:
                owner = self._unmarked(self._text[start : cuts[0]].rstrip(), indent)
            if cuts[0] == end and not (marker and owner):
                cuts = [*self._unmarked_items(body, end, owner), end]
            for cut in cuts:
                yield self._clause(body if marker and marker["bullet"] else start, cut, owner)
                start, marker, indent = cut, None, None
                if cut < cuts[-1] and self._lead_in:
                    owner = self._begin(self._lead_in, None, 0)

    def _clause(self, start: int, end: int, owner: _List | None) -> Clause:
        raw = self._text[start:end]
        wording, lead_in = raw.strip(), owner.lead_in if owner else ""
        self._lead_in = f"{lead_in} {wording}" if _COLON.search(wording[-2:]) else ""
        if owner:
            owner.latest = wording
            owner.chained |= bool(_GOES_ON.search(wording[-_LOOK_BACK:]))
        start += len(raw) - len(raw.lstrip())
        return Clause(start, start + len(wording), lead_in=lead_in)

    def _begin(self, lead_in: str, place: Place | None, indent: int) -> _List:
        words = lead_in[-_LONGEST_LEAD_IN:].split()
        whole_words = words[1:] if len(lead_in) > _LONGEST_LEAD_IN else words
        self._open = [*self._open[-_DEEPEST:], _List(" ".join(whole_words), place, indent)]
        return self._open[-1]

    def _continued(self, marker: str, indent: int | None) -> tuple[int, Place] | None:
        """The depth of the open list in which this marker comes next, and its place there."""
        for depth, candidate in reversed(list(enumerate(self._open))):
            for place in places(marker):
                aligned = place.number or indent in (None, candidate.indent)
                if candidate.place and place.follows(candidate.place) and aligned:
                    return depth, place
        return None

    def _marked(self, marker: str, indent: int | None) -> _List | None:
        """The list that an item with this marker belongs to."""
        first, previous, self._marker = places(marker)[0], self._marker, marker
        continued = self._continued(marker, indent)
        if self._lead_in and (first.number == 1 or not continued):
            # "4.1 You agree to this:" does not lead into "4.2".
            sibling = previous and any(first.follows(place) for place in places(previous))
            if first.number <= 1 or not sibling:
                return self._begin(self._lead_in, first, indent or 0)
        if continued:
            depth, place = continued
            del self._open[depth + 1 :]
            owner = self._open[depth]
            ended = owner.chained and _FINISHED.search(owner.latest[-_LOOK_BACK:])
            # After the end of a list, "4." is the contract's next section.
            if not (ended and owner.place and owner.place.series == "1"):
                owner.place = place
                return owner
        elif self._open and first.number <= 1 and (parent := self._open[-1]).place:
            ending = parent.latest[-_LOOK_BACK:]
            unfinished = not (_FINISHED.search(ending) or _GOES_ON.search(ending))
            if parent.place.series != first.series or (indent or 0) > parent.indent:
                lead_in = f"{parent.lead_in} {parent.latest}" if unfinished else parent.lead_in
                if unfinished or indent:
                    return self._begin(lead_in, first, indent or 0)
                return None  # perhaps a list inside the item, after which the outer one goes on
        elif self._open and first.series not in (o.place.series for o in self._open if o.place):
            if first.series[0] not in "0123456789":
                return None
        self._open = []
        return None

    def _unmarked(self, wording: str, indent: int) -> _List | None:
        """The list that a line without a marker belongs to."""
        if self._lead_in:
            return self._begin(self._lead_in, None, indent)
        if not self._open:
            return None
        owner = self._open[-1]
        if owner.place is None:
            ending = owner.latest[-_LOOK_BACK:]
            if _GOES_ON.search(ending) or (
                not owner.chained and _is_fragment(owner.latest) and _is_fragment(wording)
            ):
                return owner
            self._open.pop()
        # An indented paragraph is part of the item above it.
        self._open = [o for o in self._open if o.place and o.indent < indent]
        return None

    def _next_marker(self, start: int, end: int, in_item: bool) -> int:
        """Where the next item begins inside a sentence, or `end`."""
        references = word_lists("sentences")["references"]
        other_series = set()
        for found in _CUT.finditer(self._text, start, end):
            before = self._text[max(start, found.start() - _LOOK_BACK) : found.start()].rstrip()
            if not before or found.end() == end or _REFERS_BACK.match(self._text, found.end()):
                continue
            marker, first = found[0], places(found[0])[0]
            if marker in BULLETS or (first.number <= 1 and _COLON.search(before)):
                if first.number and not self._has_second(first, found.end()):
                    continue
                return found.start()
            if before.split()[-1].lower() in references:
                continue
            continued = self._continued(marker, None)
            if not continued:
                other_series.add(first.series)  # an enumeration of the item's own
            elif continued[1].series not in other_series:
                after_item = _GOES_ON.search(before)
                if (in_item and (after_item or ")" in marker)) or ";" in before[-8:]:
                    return found.start()
        return end

    def _has_second(self, first: Place, start: int) -> bool:
        """ "Fee: 1. " begins a list only if a "2." follows."""
        later = _CUT.finditer(self._text, start, start + 3 * _LONGEST_LEAD_IN)
        return first.series != "1" or any(places(m[0])[0].follows(first) for m in later)

    def _unmarked_items(self, start: int, end: int, owner: _List | None) -> list[int]:
        """Where items begin that only semicolons set apart, as in "…for: delay; loss; or theft"."""
        colon = self._text.find(": ", start, end)
        if colon < 0 or (owner and owner.chained):
            return []
        parts = _semicolon_parts(self._text, colon, end)
        return [colon + 1, *parts] if parts else []
