"""The product's own shortlists for the English validation contracts, with their labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from tosguard.core.categories import EXPERTS_NINE, categories
from tosguard.core.document import Source
from tosguard.core.files import write_whole
from tosguard.core.llm_records import digest
from tosguard.core.options import Options
from tosguard.core.progress import ignore_progress
from tosguard.jobs.checking import planned_report, read_source
from tosguard.kinds.terms.check import quick_check
from tosguard.kinds.terms.encoders import loaded_encoder, scored_by_built_in
from tosguard.kinds.terms.llm.remit import Passages
from tosguard.lab.contracts import Contract, contract_sets
from tosguard.lab.data import Sentence, letters_of
from tosguard.lab.everyday import everyday_contracts
from tosguard.lab.llm.judged_pair import JudgedPair
from tosguard.lab.matching import SentencePlaces

PLATFORMS, EVERYDAY = "platforms", "everyday"
_LANGUAGE, _SPLIT, _CACHE_FORMAT = "en", "validation", 2
_Label = tuple[str, str]  # a sentence's letters, and a category


@dataclass(frozen=True)
class Shortlist:
    pairs: list[JudgedPair]
    unfair_found: set[_Label]


def _platforms(data: Path) -> list[Contract]:
    """The experts' data labels its nine categories, and any other that occurs in it."""
    contracts = [each for own in contract_sets(data, _SPLIT, _LANGUAGE).values() for each in own]
    used = {key for each in contracts for sentence in each.sentences for key in sentence.unfair}
    never = categories().keys() - used - set(EXPERTS_NINE)
    return [
        Contract(
            each.sentences[0].service or each.name,
            each.text,
            tuple(replace(s, unlabelled=s.unlabelled | never) for s in each.sentences),
        )
        for each in contracts
    ]


def _everyday(data: Path) -> list[Contract]:
    return [
        Contract(
            each.name,
            each.text,
            tuple(
                Sentence(
                    row["text"],
                    unfair=frozenset(row["unfair"]),
                    unlabelled=frozenset(categories() if row["doubtful"] else ()),
                )
                for row in each.rows
            ),
        )
        for each in (everyday_contracts(data, _SPLIT) if (data / EVERYDAY).is_dir() else ())
        if each.rows[0]["language"] == _LANGUAGE
    ]


def validation_sets(data: Path) -> dict[str, list[Contract]]:
    sets = {PLATFORMS: _platforms(data), EVERYDAY: _everyday(data)}
    return {name: contracts for name, contracts in sets.items() if contracts}


def unfair_labels(contracts: Sequence[Contract]) -> set[_Label]:
    sentences = (sentence for contract in contracts for sentence in contract.sentences)
    return {(letters_of(s.text), key) for s in sentences for key in s.unfair - s.unlabelled}


def _checked(contract: Contract, options: Options, partly_labelled: bool) -> Shortlist:
    options = replace(options, kind="terms")
    document = read_source(Source("text", content=contract.text), options, ignore_progress)
    scored = scored_by_built_in(document, options, ignore_progress)
    blank, _ = planned_report(document, options)
    passages, places = Passages(document), SentencePlaces(contract, document.text, partly_labelled)
    found = Shortlist([], set())
    for each in quick_check(blank, scored, options, ignore_progress)[1]:
        clause, key = each.clause, each.category.id
        under = [contract.sentences[row] for row in places.under(clause.start, clause.end)]
        if not under or any(key in sentence.unlabelled for sentence in under):
            continue
        unfair = {(letters_of(sentence.text), key) for sentence in under if key in sentence.unfair}
        found.unfair_found.update(unfair)
        if passages.languages[clause] == _LANGUAGE:
            verdicts = (bool(unfair), each.vote.score, each.status)
            found.pairs.append(JudgedPair(contract.name, passages.texts[clause], key, *verdicts))
    return found


def shortlist_of(
    contracts: Sequence[Contract], options: Options, cache: Path, *, partly_labelled: bool
) -> Shortlist:
    """Some contracts are in the data twice, so each wording counts once."""
    manifest = loaded_encoder(options, ignore_progress).manifest
    pairs: dict[_Label, JudgedPair] = {}
    unfair_found: set[_Label] = set()
    for contract in contracts:
        labels = [(s.text, sorted(s.unfair), sorted(s.unlabelled)) for s in contract.sentences]
        recipe = (manifest, options.sensitivity, contract.name, contract.text, labels)
        stored = cache / f"shortlist-{digest(_CACHE_FORMAT, *recipe)}.json"
        if not stored.is_file():
            write_whole(stored, msgspec.json.encode(_checked(contract, options, partly_labelled)))
        own = msgspec.json.decode(stored.read_bytes(), type=Shortlist)
        unfair_found |= own.unfair_found
        for pair in own.pairs:
            pairs.setdefault((letters_of(pair.clause.wording), pair.category), pair)
    return Shortlist(list(pairs.values()), unfair_found)
