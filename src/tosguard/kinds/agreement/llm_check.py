"""The language model's part in checking a document against rules. Runs in the worker."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tosguard.core.document import Caution, Document
from tosguard.core.errors import ModelError
from tosguard.core.llm_records import reliability_of
from tosguard.core.options import Options
from tosguard.core.probe import RELIABLE
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import Report, document_of
from tosguard.kinds.agreement import asking, opinions
from tosguard.kinds.agreement.checklists import Rule
from tosguard.kinds.agreement.excerpts import Excerpt, paragraph_excerpts, sentence_excerpt
from tosguard.kinds.agreement.opinions import Opinion
from tosguard.kinds.agreement.result import (
    MISSING,
    NOT_ASSESSED,
    AgreementResult,
    Parties,
    Requirement,
)
from tosguard.kinds.agreement.verdicts import Verdict
from tosguard.kinds.llm_models import chosen_llms, general_llms, llm_run, loaded_llm

_UNPROVEN = Caution(
    "unproven_model",
    "This result rests on a language model that has not passed its test (`tosguard models test`); "
    "read the document yourself, or choose a model that has.",
)


def checklist_llm(options: Options) -> Path | None:
    """A general one if there is any. None where there is no model, and the user asked for none."""
    try:
        return (general_llms(options) or chosen_llms(options))[0]
    except ModelError as error:
        if error.code != "no_llm" or options.llm or options.asks_llm:
            raise
        return None


class RuleAsking:
    def __init__(
        self, path: Path, rules: Sequence[Rule], options: Options, on_progress: OnProgress
    ) -> None:
        self._path, self._rules, self._options = path, rules, options
        self._on_progress = on_progress
        self._model = loaded_llm(path, options.device, on_progress)
        self._began = time.perf_counter()

    def _opinions(
        self, asked: Mapping[str, Sequence[Excerpt]], parties: Parties | None
    ) -> dict[str, list[Opinion]]:
        """By rule. An excerpt is read once for each page that holds a rule it is asked about."""
        pages = [
            (page, list(dict.fromkeys(each for rule in page for each in asked[rule.id])))
            for page in asking.rule_pages(self._rules)
        ]
        done, total = 0, sum(len(excerpts) for _, excerpts in pages)
        found: dict[str, list[Opinion]] = defaultdict(list)
        for page, excerpts in pages:
            wanted = {rule.id: set(asked[rule.id]) for rule in page}
            results = asking.rule_scores(self._model, page, excerpts, parties)
            for excerpt, scores in zip(excerpts, results, strict=True):
                for rule, score in scores.items():
                    if excerpt in wanted[rule]:
                        found[rule].append(Opinion(excerpt, score))
                done += 1
                self._on_progress(Progress(Stage.ASKING, done, total))
        return found

    def _finished(
        self, report: Report, requirements: Sequence[Requirement], grounds: Mapping[str, Excerpt]
    ) -> Report:
        """Writing is slow, so an optional rule gets a rationale only where the user asks."""
        written: list[Requirement] = []
        result = AgreementResult.of(report)
        for rule, each in zip(self._rules, requirements, strict=True):
            self._on_progress(Progress(Stage.WRITING, len(written), len(requirements)))
            verdict = each.llm_status or each.status
            wanted = (rule.mandatory or self._options.explain) and verdict != NOT_ASSESSED
            if wanted and rule.id in grounds:
                met, excerpt = verdict != MISSING, grounds[rule.id]
                why = asking.rationale(self._model, rule, excerpt, met, result.parties)
                written.append(replace(each, rationale=why))
            else:
                written.append(each)
        run = llm_run(self._model, time.perf_counter() - self._began)
        report = replace(report, engines=(*report.engines, run))
        return replace(result, requirements=tuple(written)).put_in(report)

    def beside_quick(self, report: Report, verdicts: Sequence[Verdict]) -> Report:
        """In Thorough it judges Quick's candidates; in Quick it only explains."""
        document, result = document_of(report), AgreementResult.of(report)
        asked = {
            verdict.requirement.rule: [sentence_excerpt(document, c) for c in verdict.candidates]
            for verdict in verdicts
        }
        found = self._opinions(asked, result.parties) if self._options.mode == "thorough" else {}
        grounds = {each.rule: asked[each.rule][0] for each in result.requirements if each.evidence}
        requirements = []
        for each in result.requirements:
            ranked = opinions.best_first(found.get(each.rule, ()))
            if ranked and ranked[0].met:
                grounds[each.rule] = ranked[0].excerpt
            requirements.append(opinions.beside_quick(each, ranked))
        return self._finished(report, requirements, grounds)

    def alone(self, report: Report, document: Document) -> Report:
        """It reads every paragraph, and its verdicts are the report's."""
        excerpts, parties = paragraph_excerpts(document), AgreementResult.of(report).parties
        found = self._opinions({rule.id: excerpts for rule in self._rules}, parties)
        best = {rule: opinions.best_first(each)[0] for rule, each in found.items()}
        if reliability_of(self._path) != RELIABLE:
            report = replace(report, warnings=(*report.warnings, _UNPROVEN))
        return self._finished(
            report,
            [opinions.alone(rule, found[rule.id]) for rule in self._rules],
            {rule: opinion.excerpt for rule, opinion in best.items() if opinion.met},
        )
