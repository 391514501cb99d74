"""What the window and the command line ask of the worker.

Each task imports its work when it runs, so the asking process never loads the native libraries.
"""

from __future__ import annotations

from collections.abc import Sequence

from tosguard.core.document import Source
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress
from tosguard.core.questions import with_answer
from tosguard.core.report import EngineRun, Report


def check(source: Source, options: Options, *, on_progress: OnProgress) -> Report:
    from tosguard.jobs.checking import check_source, prepare_for

    prepare_for(options)
    return check_source(source, options, on_progress)


def with_answers(
    report: Report, questions: Sequence[str], options: Options, *, on_progress: OnProgress
) -> Report:
    """In the contract's own words, without a language model."""
    from tosguard.kinds.terms.asking.answering import clauses_that_answer

    for question in questions:
        report = with_answer(report, clauses_that_answer(report, question, options, on_progress))
    return report


def warm_up(options: Options, *, on_progress: OnProgress) -> EngineRun:
    """Load the encoder before it is needed, and say which one it is and where it runs."""
    from tosguard.kinds.terms.encoders import loaded_encoder
    from tosguard.kinds.terms.scored import run_of

    encoder = loaded_encoder(options, on_progress)
    if encoder.partner:
        encoder.partner.network.open()
    return run_of(encoder, seconds=0)
