"""Trains the model of reasons, and scores it against the experts' rationales."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from tosguard.core.countries import CHOOSES
from tosguard.core.reasons import ReasonRule, companys_part, reason_rules
from tosguard.engines.word_classifier import WordClassifier
from tosguard.engines.words import word_ids
from tosguard.kinds.terms.chosen_places import chosen_places
from tosguard.kinds.terms.reasons import grounds_for
from tosguard.lab.data import terms_folder
from tosguard.lab.details.fitting import Example, fit
from tosguard.lab.details.rows import letters, own_rows, read_rows

_FREEDOM = 10.0
_WRITTEN_WEIGHT = 2.0
_USUAL_AGREEMENT, _PRIOR_CLAUSES = 0.5, 4


@dataclass(frozen=True)
class Unfair:
    """A sentence in one of the categories in which the experts found it unfair."""

    text: str
    language: str
    category: str
    rationales: frozenset[int]  # empty where they gave none

    def cues(self, rule: ReasonRule) -> bool:
        return bool(rule.cues_in(companys_part(self.text, self.language), self.language))


def unfair_clauses(data: Path, split: str) -> list[Unfair]:
    unique: dict[tuple[str, str], Unfair] = {}
    for row in read_rows(terms_folder(data) / f"{split}.jsonl"):
        for category in row["unfair"]:
            rationales = frozenset(row.get("rationales", {}).get(category, ()))
            key = (category, letters(row["text"]))
            if rationales or key not in unique:
                unique[key] = Unfair(row["text"], row["language"], category, rationales)
    return list(unique.values())


def _example(clause: Unfair) -> Example:
    """A reason holds where its cue is. Where the experts gave other reasons only, the clause
    teaches nothing about it: their lists are incomplete, so silence is no denial."""
    holds = {}
    for rule in reason_rules()[clause.category]:
        disputed = clause.rationales and rule.rationales and not clause.rationales & rule.rationales
        if not clause.cues(rule):
            holds[rule.key] = False
        elif not disputed:
            holds[rule.key] = True
    # A last resort fits nearly all of its category, so it learns against the other categories.
    last_resorts = (rule for rules in reason_rules().values() for rule in rules if rule.last_resort)
    holds |= {rule.key: rule.category == clause.category for rule in last_resorts}
    return Example(word_ids(clause.text, clause.language), holds)


def _written_examples() -> list[Example]:
    return [
        Example(
            word_ids(row["text"], row["language"]),
            {
                rule.key: rule.id in row["reasons"]
                for rule in reason_rules()[row["category"]]
                if not rule.last_resort
            },
            _WRITTEN_WEIGHT,
        )
        for row in own_rows("reasons")
    ]


def _agreement(rule: ReasonRule, clauses: list[Unfair]) -> float:
    """How often the experts give this reason where its cue is. It orders a clause's reasons."""
    explained = (c for c in clauses if c.category == rule.category and c.rationales)
    agreed = [bool(c.rationales & rule.rationales) for c in explained if c.cues(rule)]
    if not rule.rationales:
        return _USUAL_AGREEMENT
    return round(
        (sum(agreed) + _USUAL_AGREEMENT * _PRIOR_CLAUSES) / (len(agreed) + _PRIOR_CLAUSES), 3
    )


def train_reasons(data: Path) -> WordClassifier:
    clauses = unfair_clauses(data, "train")
    rules = [rule for rules in reason_rules().values() for rule in rules]
    examples = [*map(_example, clauses), *_written_examples()]
    labels = [rule.key for rule in rules]
    agreement = {rule.key: _agreement(rule, clauses) for rule in rules}
    phrases = fit(examples, labels, _FREEDOM, l1_ratio=1.0)
    return WordClassifier(phrases, {"labels": labels, "agreement": agreement})


def _commonest(clauses: list[Unfair], category: str) -> ReasonRule:
    return max(
        reason_rules()[category],
        key=lambda r: sum(
            bool(c.rationales & r.rationales) for c in clauses if c.category == category
        ),
    )


def score_reasons(data: Path, split: str, model: WordClassifier) -> dict[str, dict[str, float]]:
    """A first reason is right where it stands for any of the experts'; none at all is wrong."""
    training, clauses = unfair_clauses(data, "train"), unfair_clauses(data, split)
    commonest = {category: _commonest(training, category) for category in reason_rules()}
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for clause in clauses:
        rules = [g.rule for g in grounds_for(clause.text, clause.category, clause.language, model)]
        tallies[f"reasons given, {clause.language}"].update(
            clauses=1,
            with_a_reason=bool(rules),
            with_a_specific_reason=any(not rule.last_resort for rule in rules),
        )
        if clause.category in CHOOSES:
            places = chosen_places(clause.text, clause.category, clause.language)
            tallies[f"places, {clause.language}"].update(clauses=1, with_a_place=bool(places))
        right = [bool(rule.rationales & clause.rationales) for rule in rules]
        for group in ("all", clause.category) if clause.rationales else ():
            tallies[f"against the experts, {group}"].update(
                clauses=1,
                top_1=any(right[:1]),
                commonest_reason=bool(commonest[clause.category].rationales & clause.rationales),
                any_shown=any(right),
            )
    return {
        group: {name: n if name == "clauses" else n / tally["clauses"] for name, n in tally.items()}
        for group, tally in sorted(tallies.items())
    }
