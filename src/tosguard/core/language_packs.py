"""The packs in resources/languages/: a folder for each language, and in it a file for each topic.

The English pack says what every entry is for.
"""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache
from typing import Any

from tosguard.core.folders import resources_folder
from tosguard.core.resources import resource

Lists = dict[str, frozenset[str]]


@cache
def pack_languages() -> tuple[str, ...]:
    """The codes of the languages that have a pack, English first."""
    codes = (path.name for path in (resources_folder() / "languages").iterdir() if path.is_dir())
    return tuple(sorted(codes, key=lambda code: (code != "en", code)))


@cache
def pack(language: str, topic: str) -> dict[str, Any]:
    """Empty where the language has no pack, or its pack no file on the topic."""
    name = f"languages/{language}/{topic}"
    exists = language in pack_languages() and (resources_folder() / f"{name}.toml").is_file()
    return resource(name) if exists else {}


def word_lists(table: dict[str, Any]) -> Lists:
    """White space separates a list's entries. A list that the table lacks is empty."""
    lists = {name: frozenset(v.split()) for name, v in table.items() if isinstance(v, str)}
    return defaultdict(frozenset, lists)


@cache
def pack_words(language: str, topic: str) -> Lists:
    return word_lists(pack(language, topic))


@cache
def all_words(topic: str) -> Lists:
    """Each list with the entries of every language."""
    packs = [pack_words(language, topic) for language in pack_languages()]
    return {name: frozenset().union(*(each[name] for each in packs)) for name in pack("en", topic)}


@cache
def any_word(topic: str, *names: str) -> str:
    """A pattern for any entry of these lists, in any language."""
    words = {word for name in names for word in all_words(topic)[name]}
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))})"
