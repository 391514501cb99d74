"""The strategies and ensembles of Panarelli (2024), through the product's prompts and voting."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from tosguard.core.categories import EXPERTS_NINE
from tosguard.core.options import CHOICES, Options
from tosguard.engines.windows import ClauseText
from tosguard.kinds.llm_models import tuning_in
from tosguard.kinds.terms.llm.prompts import Prompter, Subject, built_in_subjects
from tosguard.kinds.terms.llm.strategies import Pair, judge
from tosguard.kinds.terms.llm.voting import Ballot, opinion
from tosguard.lab import data
from tosguard.lab.bench.exam import Answers
from tosguard.lab.bench.llm import EVERY_STRATEGY, asked, leak_notes, llms_of, model_name
from tosguard.lab.bench.settings import Chosen
from tosguard.lab.bench.store import Floats, Kept
from tosguard.lab.bench.terms_task import TermsTask
from tosguard.lab.bench.tuned import tuned_scores
from tosguard.lab.scores import Matrix, score

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

_LEAST_WEIGHT = 0.01


def scores_by(
    task: TermsTask, path: Path, prompter: Prompter, subjects: Mapping[str, Subject]
) -> Kept:
    """One voter's score for each sentence and subject."""

    def ask(model: LanguageModel, texts: Sequence[str]) -> list[list[float]]:
        pairs = [Pair(ClauseText(text), key) for text in texts for key in subjects]
        scores = dict(judge(model, prompter, pairs, subjects))
        return [[scores[Pair(ClauseText(text), key)] for key in subjects] for text in texts]

    options = prompter.options
    recipe = [options.strategy, options.examples, options.counter_examples, prompter.wording]
    return asked(task.store, task.settings, path, [*recipe, subjects], task.exam.texts, ask, 64)


def voted(
    voters: Sequence[Floats], labels: Sequence[str], voting: str, weights: NDArray[np.float64]
) -> tuple[Floats, Matrix]:
    """The mean score and the verdict. `weights` has a row for each sentence, a column a voter."""
    scores = np.zeros_like(voters[0])
    agreed = np.zeros(scores.shape, dtype=bool)
    for row, own_weights in enumerate(weights):
        ballots = [
            Ballot(dict(zip(labels, voter[row].tolist(), strict=True)), weight)
            for voter, weight in zip(voters, own_weights, strict=True)
        ]
        for column, label in enumerate(labels):
            result = opinion(ballots, label, voting)
            assert result
            scores[row, column], agreed[row, column] = result.score, result.agrees
    return scores, agreed


def held_out_weights(task: TermsTask, voters: Sequence[Floats]) -> NDArray[np.float64]:
    """For each contract's sentences, each voter's macro-F1 on the other contracts."""
    truth, judged = data.unfair_matrix(task.scored), data.judged_matrix(task.scored)
    weights = np.ones((len(truth), len(voters)))
    for rows in task.exam.rows_by_contract:
        others = np.setdiff1d(np.arange(len(truth)), rows)
        for seat, voter in enumerate(voters if len(others) else ()):
            said = voter[others] > 0.5
            figures = score(truth[others], said, judged[others], task.exam.weights[others])
            weights[rows, seat] = max(figures.macro_f1, _LEAST_WEIGHT)
    return weights


def answers_of(
    paths: Sequence[Path], votes: Sequence[Kept], verdicts: tuple[Floats, Matrix]
) -> Answers:
    """Its time is what all the votes took, though an ensemble finds them in the cache."""
    facts = {
        name: "; ".join(dict.fromkeys(each.facts[name] for each in votes))
        for name in votes[0].facts
    }
    name, seconds = " + ".join(map(model_name, paths)), sum(each.seconds_each for each in votes)
    return Answers(name, *verdicts, seconds, facts, notes=leak_notes(paths))


def _votes(task: TermsTask, path: Path, chosen: Chosen) -> Iterator[Kept]:
    """One for each strategy and wording."""
    every = chosen["strategy"] == EVERY_STRATEGY
    strategies = CHOICES["strategy"] if every else (chosen["strategy"],)
    if tuning_in(path):
        for vote in (tuned_scores(task, path, strategy) for strategy in strategies):
            yield replace(vote, seconds=vote.seconds / len(strategies))  # they share one reading
        return
    subjects = {key: built_in_subjects()[key] for key in EXPERTS_NINE}
    for strategy, wording in product(strategies, range(int(chosen["prompts"]))):
        options = Options(
            strategy=strategy,
            examples="short" if chosen["examples"] == "auto" else chosen["examples"],
            counter_examples=chosen["counter-examples"] == "yes",
        )
        yield scores_by(task, path, Prompter(options, wording), subjects)


def prompted(task: TermsTask, chosen: Chosen) -> Answers:
    paths, voting = llms_of(task.settings, chosen), chosen.get("voting", "majority")
    votes = [vote for path in paths for vote in _votes(task, path, chosen)]
    voters = [each.matrix for each in votes]
    weights = np.ones((len(task.scored), len(voters)))
    if voting == "weighted":
        weights = held_out_weights(task, voters)
    verdicts = voted(voters, EXPERTS_NINE, voting, weights)
    return task.from_categories(answers_of(paths, votes, verdicts))
