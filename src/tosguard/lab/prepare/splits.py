"""Gives each service one split, whatever source and language its contracts come from."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

import numpy as np

from tosguard.core.resources import resource
from tosguard.lab.data import SPLITS, contract_key_of, letters_of
from tosguard.lab.encoder.targets import Row
from tosguard.lab.prepare.labelled import Labelled, Say
from tosguard.lab.prepare.tos100 import COARSE

_TRAIN, *_HELD_OUT = SPLITS
_SERVICES_FOR_ONE_HELD_OUT = 10
_OWN_LETTERS = 40  # a shorter sentence may stand in anyone's contract
_REACH, _FEWEST_SIGNS = 25, 3  # sentences to either side, and signs of a service among them


def _published(contracts: Sequence[Labelled]) -> dict[str, str]:
    """Where the lists disagree, being held out goes first."""
    listed = resource("training/splits")
    return {
        service: split
        for split in SPLITS
        for service in (*listed[split], *(c.service for c in contracts if c.split == split))
        if service
    }


def _fill(split_of: dict[str, str], contracts: Sequence[Labelled], say: Say) -> None:
    """Training needs all three splits, which a part of a source may not have."""
    unfair = {c.service for c in contracts if any(row["unfair"] for row in c.rows)}
    free = sorted(unfair - {"", *split_of}, key=contract_key_of)
    count = max(len(free) // _SERVICES_FOR_ONE_HELD_OUT, 1)
    for split in _HELD_OUT:
        taken = [split_of.get(each.service, each.split) for each in contracts]
        if split not in taken and len(free) >= count + (_TRAIN not in taken):
            moved, free = free[:count], free[count:]
            split_of |= dict.fromkeys(moved, split)
            say(f"No service of the {split} split is here, so it gets {', '.join(moved)}.")


def _without_held_out(
    rows: Sequence[Row], held_out: Sequence[Row], services: Collection[str]
) -> list[Row]:
    """The contracts follow each other unnamed, so a held-out one shows only as a stretch that
    holds its sentences, or keeps naming its service, as another version of it would."""
    wordings = {letters_of(row["text"]) for row in held_out}

    def is_sign(text: str) -> bool:
        words, letters = re.findall(r"\w+", text.lower()), letters_of(text)
        names = {*words, *map("".join, pairwise(words))}
        return not names.isdisjoint(services) or (
            len(letters) >= _OWN_LETTERS and letters in wordings
        )

    def within_reach(marks: Sequence[bool]) -> list[int]:
        counts = np.convolve(marks, np.ones(2 * _REACH + 1, dtype=int))
        return list(counts[_REACH:-_REACH])

    signs = [is_sign(row["text"]) for row in rows]
    counts = within_reach(signs)
    sure = [sign and count >= _FEWEST_SIGNS for sign, count in zip(signs, counts, strict=True)]
    return [
        row
        for row, near in zip(rows, within_reach(sure), strict=True)
        if not near and letters_of(row["text"]) not in wordings
    ]


def in_splits(found: Sequence[Labelled], say: Say) -> dict[str, list[Row]]:
    contracts = [each for each in found if each.source != COARSE]
    split_of = _published(contracts)
    _fill(split_of, contracts, say)
    splits: dict[str, list[Row]] = {split: [] for split in SPLITS}
    for each in contracts:
        splits[split_of.get(each.service, each.split or _TRAIN)] += each.full_rows()
    if coarse := [row for each in found if each.source == COARSE for row in each.full_rows()]:
        services = {service for service, split in split_of.items() if split != _TRAIN}
        kept = _without_held_out(coarse, [r for s in _HELD_OUT for r in splits[s]], services)
        exact = {letters_of(row["text"]) for row in splits[_TRAIN]}
        new = [row for row in kept if letters_of(row["text"]) not in exact]
        splits[_TRAIN] += new
        say(
            f"Of the sentences with merged categories, {len(coarse) - len(kept):,} may be from "
            f"held-out services and {len(kept) - len(new):,} have exact labels; {len(new):,} stay."
        )
    return splits
