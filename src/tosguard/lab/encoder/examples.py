"""Every source of labels as examples: a clause, and a target for each head that was judged."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby
from pathlib import Path

from tosguard.core.categories import categories
from tosguard.core.document import Source
from tosguard.core.progress import ignore_progress
from tosguard.engines import heads
from tosguard.engines.windows import ClauseText
from tosguard.kinds.terms.context import clause_texts
from tosguard.lab.data import letters_of, read_rows, read_unlabelled_quotes, terms_folder
from tosguard.lab.encoder.own_labels import OwnLabels, edited
from tosguard.lab.encoder.targets import Labelling, Row, Targets, experts_head, taught_targets
from tosguard.reading.documents import read_document

EVERYDAY, PICKED, PLATFORMS, REGISTER, EXTRA = (
    "everyday",
    "picked",
    "platforms",
    "register",
    "extra",
)
WRITTEN = "written"  # the project's own clauses, as `lab prepare` adds them
EDITED = "edited"  # a public sentence that a few words have made fair, or unfair
WRITTEN_FILE, REGISTER_FILE = "written.jsonl", "polish_register.jsonl"
CONTEXT_FIELDS = ("heading", "lead_in", "next")
_ABOUT_CONTRACT = ("sector", heads.PLATFORMS)
_BANNED = 0.9  # a court saw more of the contract than the register quotes
_SHINGLE = 5  # words
_MOST_SENTENCES = 3000  # more are no single contract, and give each other no context


@dataclass(frozen=True)
class Example:
    clause: ClauseText
    targets: Targets
    source: str
    row: Row = field(default_factory=dict, repr=False)
    one_of: tuple[str, ...] = ()  # heads of which at least one holds
    added: Targets = field(default_factory=dict, repr=False)  # the project's reasons and notices
    twin: tuple[str, Targets] | None = field(default=None, repr=False)  # its edited text

    @property
    def language(self) -> str:
        return str(self.row.get("language", "en"))

    def holds(self, *families: str) -> bool:
        return any(v > 0.5 and heads.family(head) in families for head, v in self.targets.items())

    @property
    def telling(self) -> bool:
        """Most sentences of a contract are about nothing that matters. A teacher's score is never
        quite zero, so it doesn't count here."""
        held = {head for head, value in self.targets.items() if value}
        held -= taught_targets(self.row).keys()
        return bool(self.one_of) or any(heads.family(h) not in _ABOUT_CONTRACT for h in held)


def clause_of(row: Row) -> ClauseText:
    return ClauseText(row["text"], *(row.get(key) or "" for key in CONTEXT_FIELDS))


def _read(path: Path, source: str) -> list[Example]:
    rows = list(read_rows(path, "text"))
    labelling, own, examples = Labelling(rows), OwnLabels(path), []
    for number, row in enumerate(rows):
        added, edit = own.details.get(number, {}), own.edits.get(number)
        targets = own.categories.get(number, {}) | labelling.targets(row) | added
        one_of = tuple(map(experts_head, row.get("one_of", ())))
        twin = edit and (edited(row["text"], edit[0]), edit[1])
        examples.append(Example(clause_of(row), targets, source, row, one_of, added, twin))
    return examples


def _twins(examples: Iterable[Example]) -> Iterator[Example]:
    """They differ from the real sentences in nothing but what makes those fair or unfair."""
    for example in examples:
        if example.twin:
            text, targets = example.twin
            same = {h: v for h, v in example.targets.items() if heads.family(h) in _ABOUT_CONTRACT}
            clause = replace(example.clause, text=text, following="")
            yield Example(clause, same | targets, EDITED, {"language": example.language})


def contracts_of(examples: Iterable[Example]) -> list[list[Example]]:
    def contract(example: Example) -> tuple[object, ...]:
        return example.row.get("source"), example.row.get("document"), example.language

    return [list(group) for _, group in groupby(examples, contract)]


def _in_context(contract: Sequence[Example], text: str) -> Iterator[Example]:
    """Each sentence with the context that the product gives it when it reads `text`."""
    source = Source("contract", content=text)
    document = read_document(source, None, contract[0].language, ignore_progress)
    clauses = list(clause_texts(document).values())
    pieces = [letters_of(clause.text) for clause in clauses]
    whole, ends, at = "".join(pieces), list(accumulate(map(len, pieces))), 0
    for example in contract:
        wording = letters_of(example.clause.text)
        if not wording or (found := whole.find(wording, at)) < 0:
            yield example
            continue
        at = found + len(wording)
        first, last = (clauses[bisect_right(ends, offset)] for offset in (found, at - 1))
        clause = replace(first, text=example.clause.text, following=last.following)
        yield replace(example, clause=clause)


def _in_own_context(contract: list[Example]) -> list[Example]:
    if not contract[0].row.get("document") or len(contract) > _MOST_SENTENCES:
        return contract
    return list(_in_context(contract, "\n\n".join(e.clause.text for e in contract)))


def contracts_in_context(rows: Iterable[Row]) -> Iterator[list[Example]]:
    """Rows of terms as training will read them, without targets."""
    examples = (Example(clause_of(row), {}, PLATFORMS, row) for row in rows)
    return map(_in_own_context, contracts_of(examples))


def _platforms(data: Path, split: str, languages: Sequence[str]) -> Iterator[Example]:
    examples = _read(terms_folder(data) / f"{split}.jsonl", PLATFORMS)
    for contract in contracts_of(e for e in examples if e.language in languages):
        yield from _in_own_context(contract)


def _everyday(folder: Path, split: str, languages: Sequence[str]) -> Iterator[Example]:
    examples = _read(folder / "sentences.jsonl", EVERYDAY)
    chosen = (e for e in examples if e.row["split"] == split and e.language in languages)
    for contract in contracts_of(chosen):
        path = folder / "contracts" / f"{contract[0].row['document']}.txt"
        yield from _in_context(contract, path.read_text("utf-8")) if path.is_file() else contract


def _shingles(text: str) -> set[tuple[str, ...]]:
    words = list(filter(None, map(letters_of, text.split())))
    return set(zip(*(words[start:] for start in range(_SHINGLE)), strict=False)) or {tuple(words)}


def _has_contracts(everyday: Path) -> bool:
    return (everyday / "sentences.jsonl").is_file()


def _register(folder: Path) -> Iterator[Example]:
    """Clauses that Polish courts have banned, without those like the ones kept for measuring."""
    path = folder / "polish_validation.jsonl"
    measured = read_rows(path, "text") if path.is_file() else ()
    held_out = {shingle for row in measured for shingle in _shingles(row["text"])}
    # Only everyday contracts have the clauses that are fair in every category.
    targets = {heads.ANY: _BANNED} if _has_contracts(folder) else {}
    one_of = tuple(categories() if targets else map(experts_head, categories()))
    for row in read_rows(folder / REGISTER_FILE, "text"):
        own = _shingles(row["text"])
        if len(own & held_out) < len(own) / 2:
            yield Example(ClauseText(row["text"]), targets, REGISTER, {"language": "pl"}, one_of)


def _merged(examples: Iterable[Example]) -> list[Example]:
    """One example for each wording, with everything that its copies say about it."""
    merged: dict[tuple[str, ...], Example] = {}
    for example in examples:
        # A pair may differ in its context or its numbers alone.
        key: tuple[str, ...] = (letters_of(example.clause.text),)
        key += (repr(example.clause),) if example.source in (EXTRA, WRITTEN, EDITED) else ()
        first = merged.setdefault(key, example)
        if first is not example:
            highest = {h: max(v, first.targets.get(h, v)) for h, v in example.targets.items()}
            merged[key] = replace(first, targets=first.targets | highest)
    merged.pop(("",), None)
    return list(merged.values())


def split_examples(data: Path, split: str, languages: Sequence[str]) -> list[Example]:
    """Whole contracts, in order."""
    everyday = data / EVERYDAY
    return [
        *(_everyday(everyday, split, languages) if _has_contracts(everyday) else ()),
        *_platforms(data, split, languages),
    ]


def training_examples(data: Path, extra: Sequence[str], languages: Sequence[str]) -> list[Example]:
    examples, everyday = split_examples(data, "train", languages), data / EVERYDAY
    if (everyday / "picked.jsonl").is_file():
        examples += _read(everyday / "picked.jsonl", PICKED)
    examples += list(_twins(examples))
    if (everyday / REGISTER_FILE).is_file():
        examples += _register(everyday)
    if (written := terms_folder(data) / WRITTEN_FILE).is_file():
        examples += _read(written, WRITTEN)
    examples += [example for path in extra for example in _read(Path(path), EXTRA)]
    return _merged(example for example in examples if example.language in languages)


def unlabelled_examples(data: Path) -> list[Example]:
    """For a teacher to label."""
    return [Example(ClauseText(quote.text), {}, PICKED) for quote in read_unlabelled_quotes(data)]
