"""Whether a text reads like a contract, by the words of the packs' contracts.toml."""

from __future__ import annotations

from tosguard.core.contract_words import Words
from tosguard.core.language_packs import pack

_PASSAGE = 400  # words
_WEIGHTS = {
    "legal": 2,
    "undertakings": 1,
    "dealings": 1,
    "periods": 0.5,
    "web": 0.4,
    "other_writing": -2,
}
# A short contract can do without legal words; a long one never does.
_LEAST_SCORE, _LEAST_SCORE_IF_LONG = 7, 11
_SHORTEST = 80  # words; a shorter text must show as many signs as one of this length
_TITLE_BONUS = 3
_MANNER_PER_SUBJECT = 2
_MOST_REPEATS = 2  # in 100 words; one word said again and again makes no contract
TITLE = 8  # words


def knows(language: str) -> bool:
    return bool(pack(language, "contracts"))


def contract_score(words: Words) -> float:
    """How much a passage sounds like a contract, for each 100 words."""
    hundreds = max(len(words), _SHORTEST) / 100
    found = {
        name: weight * sum(min(n, _MOST_REPEATS * hundreds) for n in words.found(name).values())
        for name, weight in _WEIGHTS.items()
    }
    subjects = found["legal"] + found["dealings"] + found["web"]
    # Recipes and letters say "you must" and "two days" too, but of no contract's subjects.
    manner = min(found["undertakings"] + found["periods"], _MANNER_PER_SUBJECT * subjects)
    signs = subjects + manner + found["other_writing"]
    return signs / hundreds + _TITLE_BONUS * bool(words.first(TITLE).found("contract_titles"))


def is_contract(words: Words) -> bool:
    """Contracts have price lists and friendly introductions too: a third of the text suffices."""
    passages = words.passages(_PASSAGE)
    least = _LEAST_SCORE if len(passages) == 1 else _LEAST_SCORE_IF_LONG
    return 3 * sum(contract_score(passage) >= least for passage in passages) >= len(passages)
