"""Which clauses and categories a language model may be asked about. A general one takes any."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from tosguard.core.categories import Category
from tosguard.core.document import Clause, Document
from tosguard.core.languages import LANGUAGE_NAMES, UNKNOWN, languages_in_turn, main_language
from tosguard.core.message import Message, joined
from tosguard.engines.tuning import Tuning
from tosguard.kinds.llm_models import tuning_in
from tosguard.kinds.terms.context import clause_texts
from tosguard.kinds.terms.llm.strategies import Pair

_TELLING_WORDS = 5  # fewer can pass for any language
_LONGEST_UNTOLD = 30  # words; a longer text in no known language is not English


class Passages:
    """A document's clauses as a language model is shown them, and the language of each."""

    def __init__(self, document: Document) -> None:
        self.document, main = document, document.language
        if main == UNKNOWN and len(document.text.split()) < _LONGEST_UNTOLD:
            main = "en"
        wordings = [document.wording(clause) for clause in document.clauses]
        languages = map(_own_language, wordings, languages_in_turn(wordings, main))
        self.languages = dict(zip(document.clauses, languages, strict=True))
        self.texts = clause_texts(document)
        for clause, following in pairwise(document.clauses):
            if self.languages[following] != self.languages[clause]:
                self.texts[clause] = replace(self.texts[clause], following="")

    def clause_at(self, offset: int) -> Clause:
        clauses = self.document.clauses
        return clauses[bisect_right(clauses, offset, key=lambda clause: clause.start) - 1]

    def pair(self, clause: Clause, category: Category) -> Pair:
        return Pair(self.texts[clause], category.id)


def _own_language(wording: str, around: str) -> str:
    """A short sentence counts as its neighbours' language only if nothing in it says otherwise."""
    own = main_language(wording) if len(wording.split()) >= _TELLING_WORDS else UNKNOWN
    return around if own in (UNKNOWN, "en") else own


@dataclass(frozen=True)
class Remit:
    name: str
    tuning: Tuning | None

    @classmethod
    def of(cls, model: Path) -> Remit:
        return cls(model.stem, tuning_in(model))

    def reads(self, language: str) -> bool:
        return not self.tuning or language in self.tuning.languages

    def knows(self, category: Category) -> bool:
        return not self.tuning or category.id in self.tuning.labels

    def covers(self, language: str, category: Category) -> bool:
        return self.reads(language) and self.knows(category)

    def limits(self, languages: Iterable[str], categories: Iterable[Category]) -> list[Message]:
        """A sentence on the languages, and one on the categories, if it can't be asked some."""
        said = []
        if self.tuning and not all(map(self.reads, languages)):
            known = (Message(LANGUAGE_NAMES.get(code, "?")) for code in self.tuning.languages)
            said.append(
                Message(
                    "{model} knows only {languages}, and is not asked about text in any other "
                    "language.",
                    model=self.name,
                    languages=joined(known, ", "),
                )
            )
        if names := dict.fromkeys(each.name for each in categories if not self.knows(each)):
            said.append(
                Message(
                    "{model} was not tuned for these categories, and is not asked about them: "
                    "{names}.",
                    model=self.name,
                    names=joined(names, ", "),
                )
            )
        return said
