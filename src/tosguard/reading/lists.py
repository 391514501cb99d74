"""Lists: each item is a clause of its own, judged with the words that lead into the list.

The same rules serve items on lines of their own and items run together in a paragraph, so the
layout makes no difference.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from tosguard.core.document import Clause
from tosguard.core.list_markers import BULLETS, MARKER, Place, is_reference, leading_marker, places
from tosguard.reading.sentence_words import any_of, sentence_words

_INNER_MARKER = re.compile(rf"(?<=[\s:;])(?:{MARKER.pattern})", MARKER.flags)
_COLON = re.compile(r":[-–—]?$")
_GOES_ON = re.compile(
    rf"[;,](?: ?{any_of('joiners', 'weak_joiners')},?)?$| {any_of('joiners')}$", re.IGNORECASE
)
_FINISHED = re.compile(r"[.!?][\"'”’“»)\]]*$")
_SEMICOLON = re.compile(
    rf"[()]|;(?:\s+(?:{any_of('joiners')}|{any_of('weak_joiners')}$))?(?:\s+|$)", re.IGNORECASE
)
_REFERS_BACK = re.compile(r"\s*(?:[,.;)]|(?:above|below|of this)\b)", re.IGNORECASE)
# Such words introduce the whole contract; they are no part of each of its sentences.
_INTRODUCES_TERMS = re.compile(
    r"(?:(?:following|these) terms\b[\w &]{0,30}|agreed? (?:as follows|to the following))[:.]$",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
_LOOK_BACK = 24
_DEEPEST = 6
_LONGEST_LEAD_IN = 600  # characters; a longer one is kept by its end, which the item continues
_LONGEST_ITEM = 2_000
_LONGEST_BARE_ITEM = 120  # a longer one says enough without its heading


@dataclass
class _List:
    lead_in: str
    place: Place | None  # of the latest item; None where the items have no markers
    indent: int
    chained: bool = False  # its items end in semicolons, so that a full stop ends the list
    loose: bool = False  # no colon ends its lead-in, which then serves only items that need one


def _is_fragment(wording: str, language: str) -> bool:
    """Whether it can't stand alone as a sentence, and so completes a lead-in."""
    lists = sentence_words(language)
    words = wording[len(leading_marker(wording)) : _LONGEST_ITEM].lower().split()
    first, *rest = words or [""]
    main_part = takewhile(lambda word: word not in lists["relatives"], rest)
    return first not in lists["subjects"] and lists["verbs"].isdisjoint([first, *main_part])


class ListReader:
    """Takes a document's sentences in order, and remembers which lists are open."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.language = "en"  # of the paragraph that is being read
        self._open: list[_List] = []  # the outermost first
        self._lead_in = ""  # where the last clause ended in a colon
        self._loose = False  # whether that lead-in ended otherwise
        self._last = ""  # the last clause
        self._last_marker = ""
        self._in_item = False  # whether the last line began with a bullet or a letter
        self._count = 0  # of clauses

    def close_lists(self) -> None:
        self._open, self._lead_in = [], ""

    def offer_lead_in(self, line: str, following: str, titled: bool) -> None:
        """Where `line` begins a list and no colon came before it, what did may lead into it all the
        same: a heading (`titled`), or a sentence that is unfinished or points to the list."""
        marker = leading_marker(line)
        decimal = any(map(str.isdigit, marker))
        # After the whole sentence "4. …", the bare words "5. …" are the next section's title.
        title = decimal and self._last_ends(_FINISHED) and line[-1].isalnum()
        if title and self._open and self._open[0].loose:
            self.close_lists()
        if self._lead_in or not marker or (first := places(marker)[0]).number > 1:
            return
        if self._continued(marker, None) and not titled:
            return
        # A number begins a section as often as a list, and a section's next line is its text.
        listed = any(place.follows(first) for place in places(leading_marker(following)))
        if (first.number and not listed) or _INTRODUCES_TERMS.search(self._last[-80:]):
            return
        words = _WORD.findall(self._last[-_LONGEST_LEAD_IN:].lower())
        announced = not sentence_words(self.language)["announcers"].isdisjoint(words)
        if titled:  # the document's title leads into no section, nor a heading into "2.1"
            section = decimal and (self._count == 1 or "." in marker.rstrip(".)"))
            offered = len(line) <= _LONGEST_BARE_ITEM and not section
        else:
            unfinished = not self._last_ends(_FINISHED) or not _FINISHED.search(line)
            offered = announced or (unfinished and not (decimal or self._open or self._in_item))
        if offered:
            self._lead_in, self._loose = self._last, True

    def clauses(self, start: int, end: int, indent: int | None) -> Iterator[Clause]:
        """The clauses of one sentence. `indent` is None unless the sentence begins a line."""
        if indent is not None:
            opening = leading_marker(self._text[start:end][:_LOOK_BACK])
            self._in_item = bool(opening) and not any(map(str.isdigit, opening))
        while start < end:
            if marker := MARKER.match(self._text, start, end):
                owner = self._list_of_marked(marker[0], indent)
                start = marker.end() if marker["bullet"] else start
                cut = self._next_marker(marker.end(), end, in_item=bool(owner))
            else:
                owner = self._list_of_unmarked(self._text[start:end], indent)
                cut = self._next_marker(start, end, in_item=False)
            if cut == end and not (marker and owner):
                yield from self._unmarked_items(start, end, owner)
            else:
                yield self._clause(start, cut, owner)
            start, indent = cut, None

    def _clause(self, start: int, end: int, owner: _List | None) -> Clause:
        raw = self._text[start:end]
        self._last, lead_in = raw.strip(), owner.lead_in if owner else ""
        optional = (owner and owner.loose) or _INTRODUCES_TERMS.search(lead_in[-80:])
        if owner and owner.loose and len(self._last) > 2 * _LONGEST_BARE_ITEM:
            lead_in = ""
        if optional and not _is_fragment(self._last, self.language):
            lead_in = ""
        self._loose, self._count = False, self._count + 1
        self._lead_in = f"{lead_in} {self._last}" if self._last_ends(_COLON) else ""
        if owner and self._last_ends(_GOES_ON):
            owner.chained = True
        start += len(raw) - len(raw.lstrip())
        return Clause(start, start + len(self._last), lead_in=lead_in)

    def _last_ends(self, ending: re.Pattern[str]) -> bool:
        return bool(ending.search(self._last[-_LOOK_BACK:]))

    def _begin(self, lead_in: str, place: Place | None, indent: int | None) -> _List:
        words = lead_in[-_LONGEST_LEAD_IN:].split()
        whole_words = words[1:] if len(lead_in) > _LONGEST_LEAD_IN else words
        begun = _List(" ".join(whole_words), place, indent or 0, loose=self._loose)
        self._open = [*self._open[1 - _DEEPEST :], begun]
        return begun

    def _continued(self, marker: str, indent: int | None) -> tuple[int, Place] | None:
        """The depth of the open list in which this marker comes next, and its place there."""
        for depth, candidate in reversed(list(enumerate(self._open))):
            for place in places(marker):
                aligned = place.number or indent in (None, candidate.indent)
                if candidate.place and place.follows(candidate.place) and aligned:
                    return depth, place
        return None

    def _list_of_marked(self, marker: str, indent: int | None) -> _List | None:
        first, previous, self._last_marker = places(marker)[0], self._last_marker, marker
        continued = self._continued(marker, indent)
        # "4.1 You agree to this:" does not lead into "4.2".
        sibling = first.number and any(first.follows(place) for place in places(previous))
        if self._lead_in and (first.number == 1 or not (continued or sibling)):
            return self._begin(self._lead_in, first, indent)
        if continued:
            depth, place = continued
            owner = self._open[depth]
            ended = owner is self._open[-1] and owner.chained and self._last_ends(_FINISHED)
            # After the end of a list, "4." is the contract's next section.
            if not (ended and place.series == "1"):
                del self._open[depth + 1 :]
                owner.place = place
                return owner
        elif self._open and (parent := self._open[-1]).place and first.number <= 1:
            deeper = (indent or 0) > parent.indent
            fresh = all(o.place.series != first.series for o in self._open if o.place)
            finished = self._last_ends(_FINISHED) or self._last_ends(_GOES_ON)
            # A list inside an item, with no colon before it; but "5.1" begins a section.
            if deeper or (fresh and not (finished and first.series[0].isdigit())):
                lead_in = parent.lead_in if finished else f"{parent.lead_in} {self._last}"
                return self._begin(lead_in, first, indent)
        self.close_lists()
        return None

    def _list_of_unmarked(self, sentence: str, indent: int | None) -> _List | None:
        if indent is None:
            return None  # a further sentence of the same item or paragraph
        if self._lead_in:
            return self._begin(self._lead_in, None, indent)
        if self._open and (owner := self._open[-1]).place is None:
            fragments = not owner.chained and all(
                _is_fragment(each, self.language) for each in (self._last, sentence)
            )
            if fragments or self._last_ends(_GOES_ON):
                return owner
        # An indented paragraph is part of the item above it; any other ends the list.
        self._open = [o for o in self._open if o.place and o.indent < indent]
        return None

    def _next_marker(self, start: int, end: int, in_item: bool) -> int:
        """Where the next item begins inside a sentence, or `end`."""
        own_series = set()  # of enumerations that belong to the item itself
        for found in _INNER_MARKER.finditer(self._text, start, end):
            before = self._text[max(start, found.start() - _LOOK_BACK) : found.start()].rstrip()
            if not before or found.end() == end or _REFERS_BACK.match(self._text, found.end()):
                continue
            marker, first = found[0], places(found[0])[0]
            if marker in BULLETS:
                return found.start()
            if _COLON.search(before) and first.number <= 1 and self._has_second(first, found.end()):
                return found.start()
            if is_reference(before):
                continue
            if not (continued := self._continued(marker, None)):
                own_series.add(first.series)
            elif continued[1].series not in own_series:
                separated = ")" in marker or _GOES_ON.search(before)
                if ";" in before[-8:] or (in_item and separated):
                    return found.start()
        return end

    def _has_second(self, first: Place, start: int) -> bool:
        """A number or a dash after a colon begins a list only if another follows."""
        later = islice(_INNER_MARKER.finditer(self._text, start, start + _LONGEST_ITEM), 20)
        return ")" in first.series or any(p.follows(first) for m in later for p in places(m[0]))

    def _unmarked_items(self, start: int, end: int, owner: _List | None) -> Iterator[Clause]:
        """Items that only semicolons set apart, as in "…not liable for: delay; loss; or theft"."""
        colon = -1 if owner else self._text.find(": ", start, end)
        semicolons = self._semicolons(max(colon, start), end) if owner or colon >= 0 else []
        # One bare semicolon joins two thoughts; it makes no list.
        listed = len(semicolons) > 1 or any(m[0].strip() != ";" for m in semicolons)
        if listed or (semicolons and semicolons[0].end() == end) or (owner and owner.chained):
            if not owner:
                yield self._clause(start, colon + 1, None)
                start, owner = colon + 1, self._begin(self._lead_in, None, None)
            for semicolon in semicolons:
                yield self._clause(start, semicolon.end(), owner)
                start = semicolon.end()
        if start < end:
            yield self._clause(start, end, owner)

    def _semicolons(self, start: int, end: int) -> list[re.Match[str]]:
        """Those outside brackets."""
        depth, found = 0, []
        for mark in _SEMICOLON.finditer(self._text, start, end):
            if mark[0] in "()":
                depth = depth + 1 if mark[0] == "(" else max(depth - 1, 0)
            elif not depth:
                found.append(mark)
        return found
