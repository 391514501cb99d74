"""Keeps the catalogues (CODE.po) in step with the English texts, and fills them in bulk.

    python resources/translations/refresh.py                    brings every catalogue up to date
    python resources/translations/refresh.py missing de >de.json   what is not translated
    python resources/translations/refresh.py fill de de.json       takes the translations in

Any editor for .po files does the last two as well. For a new language, copy the first entry of
de.po into CODE.po and change its values; X-Number is 12,345.6 as that language writes it.
"""

from __future__ import annotations

import argparse
import ast
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import polib

from tosguard.core.languages import LANGUAGE_NAMES
from tosguard.core.progress import Stage
from tosguard.core.resources import read_toml

FOLDER = Path(__file__).resolve().parent
SOURCE = FOLDER.parents[1] / "src" / "tosguard"
_TEMPLATE_CALLS = ("Message", "tr", "tr_noop")
_PLURAL_CALLS = ("plural", "tr_n")
# Each takes a code, and then a message. The command line and the lab show theirs in English.
CODED_CALLS = re.compile(
    r"Caution|(Input|Model|Output|Usage|TosGuard)Error|WorkerDied|_Interrupted"
)
_CARD = ("name", "headline", "explanation", "advice", "law", "text")
# The keys whose values are shown, by file in resources/.
_SHOWN_KEYS = {
    "categories/*.toml": (*_CARD, "objection", "ground"),
    "notices.toml": _CARD,
    "facts.toml": ("name", "question"),
    "sectors.toml": (*_CARD, "beyond"),
    "law/*.toml": ("note", "advice"),
    "privacy/questions.toml": ("topic", "text"),
    "dpa/rules.toml": ("group", "title", "text", "request", "law"),
    "catalogue.toml": ("description",),
    "dpa/cues.toml": ("parts",),
    "letter.toml": ("warning", "enquiry", "authority", "policy", "agreement"),
}


class Text(NamedTuple):
    english: str
    origin: str
    singular: str = ""


def calls() -> Iterator[tuple[str, ast.Call, str]]:
    """Every call of a plain name outside the lab: the name, the call and its file."""
    for path in sorted(SOURCE.rglob("*.py")):
        if not (origin := path.relative_to(SOURCE).as_posix()).startswith("lab/"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                    yield node.func.id, node, origin


def _literals(nodes: list[ast.expr]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.IfExp):
            yield from _literals([node.body, node.orelse])
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
            yield node.value


def _in_code() -> Iterator[Text]:
    for name, call, origin in calls():
        if name in _TEMPLATE_CALLS:
            yield from (Text(english, origin) for english in _literals(call.args[:1]))
        elif name in _PLURAL_CALLS and (forms := [*_literals(call.args[1:])]):
            yield Text(forms[-1], origin, forms[0])
        elif CODED_CALLS.fullmatch(name) and not origin.startswith("cli/"):
            yield from (Text(english, origin) for english in _literals(call.args[1:2]))


def _values(table: Any, keys: tuple[str, ...]) -> Iterator[str]:
    if isinstance(table, list):
        for each in table:
            yield from _values(each, keys)
    elif isinstance(table, dict):
        for key, value in table.items():
            if key == "law" and key in keys:  # the act and the place in it are shown apart
                yield from (part for cited in value for part in cited.rsplit(", ", 1))
            elif key in keys and isinstance(value, str):
                yield value
            elif key in keys:  # a table of patterns, named by what they find
                yield from value
            else:
                yield from _values(value, keys)


def _in_data() -> Iterator[Text]:
    for pattern, keys in _SHOWN_KEYS.items():
        if not (paths := sorted(FOLDER.parent.glob(pattern))):
            raise FileNotFoundError(f"resources/{pattern} has moved")
        for path in paths:
            origin = path.relative_to(FOLDER.parent).as_posix()
            yield from (Text(value, origin) for value in _values(read_toml(path), keys) if value)
    eu = read_toml(FOLDER.parent / "law" / "eu.toml")  # national law is cited in its own language
    cited = [*eu["provisions"], *eu["versions"], *(each["law"] for each in eu["cooling_off"])]
    yield from (Text(part, "law/eu.toml") for part in _values({"law": cited}, ("law",)))
    yield from (Text(name, "core/languages.py") for name in LANGUAGE_NAMES.values())
    yield from (Text(stage.value, "core/progress.py") for stage in Stage)


def english_texts() -> dict[str, Text]:
    """Each once, with the first place that has it."""
    texts: dict[str, Text] = {}
    for text in (*_in_code(), *_in_data()):
        texts.setdefault(text.english, text)
    return texts


def read_catalogue(code: str) -> polib.POFile:
    return polib.pofile(str(FOLDER / f"{code}.po"), wrapwidth=0)


def english_of(entry: polib.POEntry) -> str:
    return entry.msgid_plural or entry.msgid


def forms_of(entry: polib.POEntry) -> list[str]:
    return [*entry.msgstr_plural.values()] if entry.msgid_plural else [entry.msgstr]


def fits(entry: polib.POEntry, forms: list[str]) -> bool:
    """It has every form, and each has the English text's placeholders and no other brace."""

    def holes(text: str) -> set[str]:
        found = set(re.findall(r"\{[^{}]*\}|[{}]", text))
        return found - {"{n}"} if entry.msgid_plural else found

    wanted = holes(english_of(entry))
    return len(forms) == len(forms_of(entry)) and all(f and holes(f) == wanted for f in forms)


def _put(entry: polib.POEntry, forms: list[str]) -> None:
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(forms))
    else:
        entry.msgstr = forms[0]


def refreshed(code: str, texts: dict[str, Text], prune: bool = False) -> polib.POFile:
    """With these texts. A translation that is no longer used is kept as obsolete, for a translator
    to start from, and returns with its text."""
    catalogue = read_catalogue(code)
    known = {
        english_of(entry): entry for entry in catalogue if not entry.fuzzy and all(forms_of(entry))
    }
    count = int(re.findall(r"\d", catalogue.metadata["Plural-Forms"])[0])
    catalogue.clear()
    for english, origin, singular in texts.values():
        entry = polib.POEntry(msgid=singular or english, comment=origin)
        if singular:
            entry.msgid_plural, entry.msgstr_plural = english, dict.fromkeys(range(count), "")
        if english in known and fits(entry, forms_of(known[english])):
            _put(entry, forms_of(known[english]))
        catalogue.append(entry)
    for english, entry in known.items():
        if english not in texts and not prune:
            entry.obsolete, entry.comment = True, ""
            catalogue.append(entry)
    return catalogue


def missing(catalogue: polib.POFile) -> dict[str, str | list[str]]:
    """By English text: an empty string, or one for each of the language's plural forms."""
    return {
        english_of(entry): forms_of(entry) if entry.msgid_plural else ""
        for entry in catalogue.untranslated_entries()
    }


def fill(catalogue: polib.POFile, translations: dict[str, str | list[str]]) -> list[str]:
    """Returns the English texts whose translation was refused."""
    entries, refused = {english_of(entry): entry for entry in catalogue}, []
    for english, given in translations.items():
        forms = [given] if isinstance(given, str) else given
        if english in entries and fits(entries[english], forms):
            _put(entries[english], forms)
        elif any(forms):
            refused.append(english)
    return refused


def main() -> int:
    codes = sorted(path.stem for path in FOLDER.glob("*.po"))
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("action", nargs="?", choices=("missing", "fill"))
    parser.add_argument("code", nargs="?", choices=codes)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--prune", action="store_true", help="drop the obsolete translations")
    given, texts, refused = parser.parse_args(), english_texts(), []
    if (given.action and not given.code) or (given.action == "fill" and not given.file):
        parser.error("missing needs a language's code, and fill a file too")
    for code in [given.code] if given.code else codes:
        catalogue = refreshed(code, texts, given.prune)
        if given.action == "missing":
            listed = json.dumps(missing(catalogue), ensure_ascii=False, indent=0)
            sys.stdout.buffer.write(f"{listed}\n".encode())
            return 0
        if given.action == "fill":
            refused = fill(catalogue, json.loads(given.file.read_bytes()))
        catalogue.save(newline="\n")
        print(f"{code}: {len(missing(catalogue))} of {len(texts)} texts are not translated")
    for english in refused:
        print(f"Refused (an unknown text, or other placeholders or plural forms): {english}")
    return int(bool(refused))


if __name__ == "__main__":
    sys.exit(main())
