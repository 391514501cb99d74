"""The words of the packs' sentences.toml, by language and as patterns."""

from __future__ import annotations

from functools import cache

from tosguard.core.language_packs import Lists, all_words, any_word, pack, pack_words

# A contract in any language names "Acme Inc." and cites "Art. 5".
_ABBREVIATIONS = ("never_last", "before_number", "sometimes_last")


@cache
def sentence_words(language: str) -> Lists:
    """English's, for a language that has none of its own."""
    english = pack_words("en", "sentences")
    if not pack(language, "sentences"):
        return english
    own = pack_words(language, "sentences")
    return own | {name: english[name] | own[name] for name in _ABBREVIATIONS}


def of_any_language(name: str) -> frozenset[str]:
    return all_words("sentences")[name]


def any_of(*names: str) -> str:
    return any_word("sentences", *names)
