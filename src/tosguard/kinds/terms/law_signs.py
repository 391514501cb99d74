"""What a clause's wording and its neighbours say that decides which law fits it."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cache

from tosguard.core.cues import lower_case, pattern
from tosguard.core.document import Document
from tosguard.core.language_packs import pack, pack_languages

LIABILITY = "limitation_of_liability"
INJURY, KEEPS_INJURY = "injury", "keeps_injury"
_SENTENCES_AFTER = 2
# Only a number or a few words such as "For the avoidance of doubt," may come first.
_ACCEPTS = r"(.{0,40}?)(?<!\w)<accepts>"
# The signs that only the clause itself can show, by the categories in which they matter.
_OWN = {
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
    injury = rf"\b(?:{terms[INJURY]})"
    return pattern(written, {name: cue.replace("<injury>", injury) for name, cue in terms.items()})


def shows(name: str, text: str) -> bool:
    """`text` is in `lower_case`."""
    return bool(cue_for(rf"(?<!\w)<{name}>").search(text))


def restricts_nothing(text: str) -> bool:
    return not shows("restricts", cue_for(r"(?<!\w)<required_by_law>").sub(" ", text))


def accepts_liability(text: str) -> bool:
    """The trader says that it is liable, and takes none of that back. `text` is in `lower_case`."""
    found = cue_for(_ACCEPTS).match(text)
    return bool(found and restricts_nothing(f"{found[1]} {text[found.end() :]}"))


def injury_sign(wording: str) -> str | None:
    """What a limitation of liability does about injury, if it names it. The score, the reasons
    and the law all go by this, so that a card never contradicts itself."""
    text = lower_case(" ".join(wording.split()))
    if not shows(INJURY, text):
        return None
    return KEEPS_INJURY if shows(KEEPS_INJURY, text) or accepts_liability(text) else INJURY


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
    if category == LIABILITY and (sign := injury_sign(own)):
        signs[sign] = True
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
