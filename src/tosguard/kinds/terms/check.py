"""The search for unfair terms, by the encoders and by language models. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from tosguard.core.categories import Category, categories
from tosguard.core.document import Caution
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress
from tosguard.core.report import Report, document_of
from tosguard.core.sensitivity import with_findings
from tosguard.engines.manifest import Manifest
from tosguard.kinds import suitability
from tosguard.kinds.kind import Parts
from tosguard.kinds.terms import law, quick
from tosguard.kinds.terms.details import with_details
from tosguard.kinds.terms.encoders import encoder_languages, scored_by_built_in, scored_by_chosen
from tosguard.kinds.terms.facts import facts_in
from tosguard.kinds.terms.notices import notices_in
from tosguard.kinds.terms.other_parts import toned_down
from tosguard.kinds.terms.result import TERMS, TermsResult
from tosguard.kinds.terms.scored import Scored
from tosguard.kinds.terms.sectors import sector_of

_ONE_CLAUSE = 30  # words
_LLM_LANGUAGES = ["en"]  # of the prompts, the examples and the test


def doubts(report: Report, options: Options) -> Iterator[Caution | None]:
    languages = _LLM_LANGUAGES if options.mode == "llm" else encoder_languages(options)
    reader = suitability.Reader(
        Message("the model"), languages, Message("miss any clause"), _ONE_CLAUSE
    )
    yield suitability.language_doubt(report.text, reader, options)
    if report.kinds == (TERMS,):
        yield suitability.contract_doubt(report.text)


def _looked_for(*readers: Scored) -> tuple[Category, ...]:
    labels = {label for scored in readers for label in scored.encoder.manifest.labels}
    return tuple(category for key, category in categories().items() if key in labels)


def quick_check(
    report: Report, built_in: Scored, options: Options, on_progress: OnProgress
) -> tuple[Report, list[quick.Candidate], Manifest]:
    """The encoders' findings, and what a language model needs to go on from there."""
    chosen = scored_by_chosen(built_in, options, on_progress)
    readers = (chosen, built_in) if chosen else (built_in,)
    candidates = quick.shortlist(readers[0], options.sensitivity, *readers[1:])
    findings = with_details(built_in, quick.findings_among(built_in.document, candidates))
    engines = (*report.engines, *(scored.run for scored in readers))
    report = replace(report, _categories=_looked_for(*readers), engines=engines)
    report = with_findings(report, findings, options.sensitivity)
    return report, candidates, readers[0].encoder.manifest


def _result(scored: Scored) -> TermsResult:
    document, scores = scored.document, scored.scores
    sector = sector_of(document, scores.sectors)
    facts = facts_in(document, scored.clauses, scores.family("fact"), sector)
    return TermsResult(notices_in(scored), sector, facts)


def with_terms(report: Report, parts: Parts, options: Options, on_progress: OnProgress) -> Report:
    """In every mode, the built-in encoder gives the notices, the sector and findings' details."""
    built_in = scored_by_built_in(document_of(report), options, on_progress)
    report = _result(built_in).put_in(report)

    def with_law(report: Report) -> Report:
        return law.for_country(law.with_injuries_as_harm(report), options.country)

    def on_votes(progress: Progress) -> None:
        """Whoever cancels keeps the result so far, so it gets all that the final one does."""
        if isinstance(progress.partial, Report):
            progress = replace(progress, partial=with_law(toned_down(progress.partial, parts)))
        on_progress(progress)

    if not options.asks_llm:
        return with_law(toned_down(quick_check(report, built_in, options, on_progress)[0], parts))
    from tosguard.kinds.terms.llm.check import LlmCheck

    check = LlmCheck(options, built_in)
    if options.mode == "llm":
        shortlist: list[quick.Candidate] = []
        if check.leaves_out_some():
            report, shortlist, _ = quick_check(report, built_in, options, on_progress)
        report = replace(report, _categories=tuple(categories().values()))
        report = check.voted(report, shortlist, None, on_votes)
    else:
        report, shortlist, manifest = quick_check(report, built_in, options, on_progress)
        if options.mode == "thorough":
            report = check.voted(report, shortlist, manifest, on_votes)
    report = toned_down(report, parts)
    return with_law(check.explained(report, on_progress) if options.explain else report)
