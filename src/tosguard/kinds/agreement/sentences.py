"""The sentences of an agreement, each with the context that it is judged in."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, partial

from tosguard.core.document import Clause, Document
from tosguard.core.languages import UNKNOWN
from tosguard.engines.windows import ClauseText
from tosguard.kinds.agreement.glossary import in_english
from tosguard.kinds.agreement.references import Reference, references_of
from tosguard.kinds.agreement.result import Parties
from tosguard.kinds.agreement.roles import role_wording

_LONGEST_TITLE = 8  # words of a heading that runs into its paragraph
_LONGEST_FRAGMENT = 12  # words of a table cell or an entry in a form
# A title leaves these in small letters.
_SMALL_WORD = re.compile(r"an?|the|and|or|of|to|in|on|at|as|by|for|from|with|upon|after|under")
_NUMBER = re.compile(r"^[\d.]+\s+")
_PROMISE = re.compile(r"(?i)\b(?:shall|will|must|may|is|are)\b")
# A form's entry or an address has the look of a title.
_NO_TITLE = re.compile(rf"{_PROMISE.pattern}|[@,]|: \S|\d\d\d|^[-•*]")
_FORM_LABEL = re.compile(
    r"(?:categories|types?|nature|purposes?|purpose\(s\)|duration|subject.matter) (?:and \w+ )?of"
    r"(?: (?!is|are|include)[a-z]+){1,10}:?"
)
# An entry under such a heading states a particular. Under any other, the heading's words would
# make a promise of an unrelated sentence, or of a "No".
_PARTICULARS = re.compile(
    r"duration|purpose|nature|categories|types? of|data subjects$|^(?:processor|controller)\S*$"
)
_DANGLING = re.compile(r" (?:the|of|to|with|in|by|for|an?|under|art\.)$")


@dataclass(frozen=True)
class Sentence:
    """Its texts are in the model's form: small letters, and roles for names."""

    original: ClauseText  # in the document's language, for the network; the others in English words
    text: str
    lead_in: str = ""
    heading: str = ""
    is_heading: bool = False
    references: tuple[Reference, ...] = ()

    @property
    def is_translated(self) -> bool:
        return self.text != self.original.text

    @property
    def wording(self) -> str:
        """With the words that it can't be understood without."""
        fragment = len(self.text.split()) <= _LONGEST_FRAGMENT and not self.is_heading
        heading = self.heading if fragment and _PARTICULARS.search(self.heading) else ""
        return f"{self.lead_in or heading} {self.text}".strip()

    def alone(self) -> Sentence:
        return Sentence(ClauseText(self.original.text), self.text, is_heading=self.is_heading)


def lone_sentence(text: str, language: str = "en") -> Sentence:
    """One that calls the parties by their roles."""
    worded = role_wording(Parties(), language)(text)
    return Sentence(ClauseText(worded), in_english(worded, language))


def _is_title(document: Document, clause: Clause) -> bool:
    """One that the reader doesn't mark, as in "4. Audits. The processor shall allow…"."""
    quote = document.quote(clause)
    title = _NUMBER.sub("", quote)
    words = title.split()
    if clause.lead_in or not words or _NO_TITLE.search(title):
        return False
    if title.isupper():
        return len(words) > 1
    if document.language not in ("en", UNKNOWN):  # whose titles are written like sentences
        return (
            title != quote
            and title[0].isupper()
            and len(words) <= _LONGEST_TITLE
            and title[-1].isalpha()
        )
    capitalised = all(not word[0].islower() or _SMALL_WORD.fullmatch(word) for word in words)
    set_off = title != quote or title.endswith(".") or len(words) > 2
    return capitalised and set_off and len(words) <= _LONGEST_TITLE


def _leads_on(previous: Sentence, quote: str) -> bool:
    """Whether it is a form's label for the quote, or a sentence that a page or a line cut off."""
    if _FORM_LABEL.fullmatch(previous.text):
        return True
    long_enough = len(previous.text.split()) > _LONGEST_TITLE and not previous.is_heading
    unfinished = previous.text[-1:].isalpha() and not previous.text.endswith((" and", " or"))
    return long_enough and bool(
        _DANGLING.search(previous.text) or (unfinished and quote[0].islower())
    )


def sentences_of(document: Document, parties: Parties) -> list[Sentence]:
    """One for each clause."""
    worded = role_wording(parties, document.language)
    english = cache(partial(in_english, language=document.language))
    starts = [start for start, _ in document.headings]
    sentences: list[Sentence] = []
    heading = ""
    for clause, references in zip(document.clauses, references_of(document), strict=True):
        quote = document.quote(clause)
        text, lead_in = worded(quote), worded(clause.lead_in)
        last = bisect_right(starts, clause.start) - 1
        marked = last >= 0 and clause.end <= document.headings[last][1]
        is_heading = (marked and not _PROMISE.search(english(text))) or _is_title(document, clause)
        is_heading = is_heading or bool(_FORM_LABEL.fullmatch(english(text)))
        if sentences and not is_heading and _leads_on(sentences[-1], quote):
            previous = sentences[-1].original.text
            lead_in = lead_in if previous in lead_in else f"{lead_in} {previous}".strip()
        original = ClauseText(text, heading, lead_in)
        sentences.append(
            Sentence(
                original, english(text), english(lead_in), english(heading), is_heading, references
            )
        )
        if is_heading:
            heading = text
    return sentences
