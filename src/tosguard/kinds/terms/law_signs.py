"""What a clause's wording and its neighbours say that decides which law fits it."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cache

from tosguard.core.cues import lower_case, pattern
from tosguard.core.document import Document
from tosguard.core.language_packs import pack, pack_languages

_SENTENCES_AFTER = 2
# The signs that only the clause itself can show, by the categories in which they matter.
_OWN = {
    "limitation_of_liability": ("injury", "keeps_injury"),
    "lock_in": ("paper_form",),
    "unilateral_change": ("no_notice",),
    "restricted_remedies": ("paper_form", "keeps_set_off"),
}
_CHANGES = ("unilateral_change", "price_increase", "contract_by_using", "assignment")


@cache
def cue_for(written: str) -> re.Pattern[str]:
    """Each `<name>` stands for that entry of `law.toml`, in every language."""
    packs = [pack(language, "law") for language in pack_languages()]
    terms = {name: "|".join(each[name] for each in packs) for name in packs[0]}
    terms["keeps_injury"] = terms["keeps_injury"].replace("<injury>", rf"\b(?:{terms['injury']})")
    return pattern(written, terms)


def shows(name: str, text: str) -> bool:
    """`text` is in `lower_case`."""
    return bool(cue_for(rf"(?<!\w)<{name}>").search(text))


def disclaims_injury(wording: str) -> bool:
    text = lower_case(wording)
    return shows("injury", text) and shows("disclaims", text) and not shows("keeps_injury", text)


def _following(document: Document, end: int) -> str:
    """The next sentences, as far as a heading."""
    first = bisect_right(document.clauses, end - 1, key=lambda clause: clause.start)
    headings, sentences = dict(document.headings), []
    for clause in document.clauses[first : first + _SENTENCES_AFTER]:
        if clause.start in headings:
            break
        sentences.append(document.quote(clause))
    return " ".join(sentences)


def signs_of(document: Document, category: str, wording: str, end: int) -> set[str]:
    """`end` is where the wording ends in the document, or 0 if it is no longer there."""
    own = lower_case(" ".join(wording.split()))
    near = f"{own} {lower_case(_following(document, end))}" if end else own
    signs = {name: shows(name, own) for name in _OWN.get(category, ())}
    if category == "penalty":
        signs["may_prove_less"] = shows("may_prove_less", near)
    if category in _CHANGES:
        signs["may_leave"] = shows("leave", near) and not shows("leaving_costs", near)
        told = shows("notice", near) and not shows("no_notice", near)
        signs["notice_and_exit"] = signs["may_leave"] and told
    if category in ("jurisdiction", "choice_of_law"):
        signs["home_place"] = shows("home_place", own) and not shows("gives_up", own)
    if category == "jurisdiction":
        signs["open_forum"] = shows("not_exclusive", own) or shows("may_sue_at_home", near)
    return {name for name, shown in signs.items() if shown}
