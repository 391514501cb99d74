"""What the window and the command line ask of the language model, beside a check.

Each task imports its work when it runs, so the asking process never loads the native libraries.
"""

from __future__ import annotations

from tosguard.core.answer import Answer
from tosguard.core.options import Options
from tosguard.core.probe import ProbeResult
from tosguard.core.progress import OnProgress
from tosguard.core.report import Finding, Report


def explain(
    report: Report, finding: Finding, options: Options, *, on_progress: OnProgress
) -> Finding:
    """Streams the text so far as `Progress(Stage.WRITING, partial=str)`.

    Where that text fails its checks the finding comes back unchanged: show its explanation in
    place of what was streamed. Raises `not_tuned_for` where a tuned model may not explain it.
    """
    from tosguard.jobs.llm_writing import explain_finding

    return explain_finding(report, finding, options, on_progress)


def ask(report: Report, question: str, options: Options, *, on_progress: OnProgress) -> Answer:
    """Streams like `explain`. Works without a language model, and then gives the clauses alone."""
    from tosguard.jobs.llm_writing import answer_question

    return answer_question(report, question, options, on_progress)


def test_model(name: str | None, options: Options, *, on_progress: OnProgress) -> ProbeResult:
    """The result is also stored: `core.llm_records.stored_probe` finds it without a worker."""
    from tosguard.jobs.llm_probe import probe_model

    return probe_model(name, options, on_progress)
