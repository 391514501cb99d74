"""Would activation fine-tuning help Thorough? Its vote is fused with Quick's, as a prompt's is."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tosguard.lab.bench.activations import activation
from tosguard.lab.bench.encoders import shipped
from tosguard.lab.bench.exam import Answers, Exam
from tosguard.lab.bench.settings import Chosen
from tosguard.lab.bench.terms_task import TermsTask
from tosguard.lab.llm.fusion import held_out_fusion


def fused_answers(exam: Exam, quick: Answers, judge: Answers) -> Answers:
    """The judge reads only Quick's shortlist, and can't take a finding away."""
    listed = quick.scores[:, 0] > 0
    votes = np.column_stack([quick.scores[listed, 0], judge.scores[listed, 0]]).astype(np.float64)
    together, raised = held_out_fusion(
        votes, exam.truth[listed, 0], np.array(exam.contracts)[listed], exam.weights[listed]
    )
    scores, predicted = quick.scores.copy(), quick.predicted.copy()
    scores[listed, 0] = together
    predicted[listed, 0] |= raised
    share = float(np.average(listed, weights=exam.weights))
    return replace(
        judge,
        model=f"Quick, and {judge.model}",
        scores=scores,
        predicted=predicted,
        seconds_each=quick.seconds_each + share * judge.seconds_each,
        facts={**judge.facts, "shortlisted_share": share},
        notes=(*quick.notes, *judge.notes),
    )


def second_judge(task: TermsTask, chosen: Chosen) -> Answers:
    return fused_answers(task.exam, shipped(task, chosen), activation(task, chosen))
