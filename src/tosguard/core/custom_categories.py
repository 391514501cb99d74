"""The user's own categories, which only a language model can look for."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass
from pathlib import Path

from tosguard.core.categories import Category, categories
from tosguard.core.errors import InputError, UsageError
from tosguard.core.folders import home_folder
from tosguard.core.message import Message
from tosguard.core.versioned import read_versioned, write_versioned

FORMAT = 1
ID_PREFIX = "custom_"
# With these limits a category's prompt leaves room for the clause.
LONGEST_NAME, LONGEST_DEFINITION, LONGEST_EXAMPLE, MOST_EXAMPLES = 60, 600, 400, 8


@dataclass(frozen=True)
class CustomCategory:
    name: str
    definition: str
    examples: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return ID_PREFIX + "_".join(re.findall(r"[^\W_]+", self.name.casefold()))

    def as_category(self) -> Category:
        return Category(
            id=self.id,
            name=self.name,
            headline=Message("A category of your own"),
            explanation=self.definition,
            advice=Message(
                "Only a language model looked for this category, so read the clause yourself."
            ),
            law=(),
        )


def _path() -> Path:
    return home_folder() / "categories.json"


def _tidy(name: str, definition: str, examples: tuple[str, ...]) -> CustomCategory:
    name, definition, *rest = (" ".join(text.split()) for text in (name, definition, *examples))
    return CustomCategory(name, definition, tuple(filter(None, rest)))


def _fault(category: CustomCategory) -> str | None:
    if category.id == ID_PREFIX or len(category.name) > LONGEST_NAME:
        return Message(
            "A category needs a name; give one of 1 to {most} letters or digits.", most=LONGEST_NAME
        )
    if category.name.casefold() in {built_in.name.casefold() for built_in in categories().values()}:
        return Message(
            "{name} is already a built-in category; choose another name.", name=category.name
        )
    if not 0 < len(category.definition) <= LONGEST_DEFINITION:
        return Message(
            "A category needs a definition; say which clauses belong to it in at most "
            "{most} characters.",
            most=LONGEST_DEFINITION,
        )
    longest = max(map(len, category.examples), default=0)
    if len(category.examples) > MOST_EXAMPLES or longest > LONGEST_EXAMPLE:
        return Message(
            "The examples are too many or too long; give at most {most}, of up to "
            "{longest} characters each.",
            most=MOST_EXAMPLES,
            longest=LONGEST_EXAMPLE,
        )
    return None


def list_categories() -> tuple[CustomCategory, ...]:
    try:
        return tuple(
            _tidy(entry["name"], entry["definition"], entry["examples"])
            for entry in read_versioned(_path(), FORMAT)["categories"]
        )
    except (FileNotFoundError, NotADirectoryError):
        return ()
    except (OSError, ValueError, TypeError, KeyError, AttributeError) as error:
        # Going on without them would pass a contract that was never checked for them.
        raise InputError(
            "categories_unreadable",
            Message(
                "Your own categories in {path} are damaged or were saved by a newer ToSGuard; "
                "update ToSGuard, or move that file away and add them again.",
                path=_path(),
            ),
        ) from error


def _store(kept: dict[str, CustomCategory]) -> None:
    write_versioned(_path(), FORMAT, {"categories": [asdict(entry) for entry in kept.values()]})


def save_category(category: CustomCategory) -> CustomCategory:
    """Adds it, or replaces the one of the same name. Returns it as it was stored."""
    category = _tidy(category.name, category.definition, category.examples)
    if fault := _fault(category):
        raise UsageError("bad_category", fault)
    _store({entry.id: entry for entry in (*list_categories(), category)})
    return category


def remove_category(name_or_id: str) -> None:
    kept = {entry.id: entry for entry in list_categories()}
    if not (kept.pop(name_or_id, None) or kept.pop(CustomCategory(name_or_id, "").id, None)):
        raise UsageError(
            "unknown_category",
            Message(
                "You have no category called {name}; `tosguard categories list` shows yours.",
                name=name_or_id,
            ),
        )
    _store(kept)
