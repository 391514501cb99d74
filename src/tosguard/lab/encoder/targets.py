"""From a row of labels to a target for each head that the row judges."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tosguard.core.categories import EXPERTS_NINE, category_reasons
from tosguard.engines import heads
from tosguard.kinds.terms.topics import topics

Row = dict[str, Any]
Targets = dict[str, float]
_DOUBTFUL_UNFAIR, _DOUBTFUL_FAIR, _POTENTIALLY, _CLEARLY = 0.6, 0.3, 0.96, 1.0
_ONLINE = "online"


def _graded(row: Row, category: str) -> float:
    level = row.get("levels", {}).get(category, 0)
    if category not in row.get("unfair", ()):
        return _DOUBTFUL_FAIR if row.get("doubtful") and level and not row["unfair"] else 0.0
    return _DOUBTFUL_UNFAIR if row.get("doubtful") else _CLEARLY if level == 3 else _POTENTIALLY


def _each(names: Iterable[str], holding: Collection[str]) -> Iterable[tuple[str, float]]:
    return ((name, float(name in holding)) for name in names)


class Labelling:
    """A file's rows judge the categories, facts and sectors that occur anywhere in that file."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._categories = {
            key for row in rows for key in (*row.get("unfair", ()), *row.get("levels", ()))
        }
        self._facts = {fact for row in rows for fact in row.get("facts", ())}
        self._sectors = {row["sector"] for row in rows if "sector" in row}

    def _by_codebook(self, row: Row) -> Targets:
        targets = {key: _graded(row, key) for key in self._categories}
        targets[heads.ANY] = max(targets.values(), default=0.0)
        levels = row.get("levels", ())
        targets |= {heads.topic(key): held for key, held in _each(self._categories, levels)}
        targets |= {heads.fact(key): held for key, held in _each(self._facts, row["facts"])}
        if row.get("unfair") and row.get("harm"):
            targets[heads.HARM] = float(row["harm"] == "high")
        if sector := row.get("sector"):
            targets |= {heads.sector(key): held for key, held in _each(self._sectors, [sector])}
            targets[heads.PLATFORMS] = 0.0  # a small online service is judged as a gym is
            if sector != _ONLINE and not levels and not row["facts"]:
                targets |= {heads.notice(key): 0.0 for key in topics()}
        return targets

    def _by_experts(self, row: Row) -> Targets:
        judged = (self._categories | set(EXPERTS_NINE)) - set(row.get("unlabelled", ()))
        targets = {experts_head(key): _graded(row, key) for key in judged}
        return targets | ({heads.PLATFORMS: 1.0} if "service" in row else {})

    def targets(self, row: Row) -> Targets:
        targets: Targets = {}
        if "facts" in row:
            targets = self._by_codebook(row)
        elif "unfair" in row or not row.keys() & {"notices", "reasons"}:
            targets = self._by_experts(row)
        graded = ((key, level) for key, level in row.get("levels", {}).items() if level >= 2)
        targets |= {heads.clearly(key): float(level == 3) for key, level in graded}
        return targets | detail_targets(row) | taught_targets(row)


def experts_head(category: str) -> str:
    return heads.on_platform(category) if category in EXPERTS_NINE else category


def taught_targets(row: Row) -> Targets:
    return {experts_head(key): float(value) for key, value in row.get("taught", {}).items()}


def detail_targets(row: Row) -> Targets:
    targets: Targets = {}
    if "notices" in row:
        targets = {heads.notice(key): held for key, held in _each(topics(), row["notices"])}
    # The cue rules were written for platforms' terms; elsewhere they miss too much to say "no".
    only_what_holds = row.get("by") == "rules" and row["file"].startswith("everyday")
    for category, holding in row.get("reasons", {}).items():
        learnt = [key for key, each in category_reasons()[category].items() if not each.last_resort]
        judged = (pair for pair in _each(learnt, holding) if pair[1] or not only_what_holds)
        targets |= {heads.reason(category, key): held for key, held in judged}
    return targets


def target_matrix(
    targets: Sequence[Mapping[str, float]], names: Sequence[str]
) -> NDArray[np.float32]:
    """A column for each head; NaN where nobody judged it."""
    columns = {name: column for column, name in enumerate(names)}
    matrix = np.full((len(targets), len(names)), np.nan, dtype=np.float32)
    for row, own in enumerate(targets):
        known = [name for name in own if name in columns]
        matrix[row, [columns[name] for name in known]] = [own[name] for name in known]
    return matrix
