"""The language model's part of a check. Runs in the worker."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from tosguard.core.custom_categories import list_categories
from tosguard.core.document import Caution
from tosguard.core.llm_records import fusion_key, stored_fusion, stored_probe
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import FLAGGED, EngineRun, Report, categories_of, document_of
from tosguard.core.sensitivity import with_findings
from tosguard.engines.manifest import Manifest
from tosguard.kinds.llm_models import chosen_llms, llm_run, loaded_llm
from tosguard.kinds.terms import quick
from tosguard.kinds.terms.details import with_details
from tosguard.kinds.terms.llm import writing
from tosguard.kinds.terms.llm.prompts import Prompter, built_in_subjects, custom_subject
from tosguard.kinds.terms.llm.second_opinion import Judge, Panel
from tosguard.kinds.terms.llm.strategies import Pair, judge
from tosguard.kinds.terms.scored import Scored

_UPDATE_SECONDS = 1.0  # each update sends the whole report, and the window redraws for it
_UNFINISHED = Caution("unfinished", "The language model has not read every clause yet.")


class LlmCheck:
    def __init__(self, options: Options, scored: Scored) -> None:
        self._options, self._scored = options, scored
        self._models = chosen_llms(options)
        self._own = () if options.mode == "quick" else list_categories()

    def _panel(self, encoder: Manifest | None) -> Panel:
        fusion = None
        if encoder and len(self._models) == 1:
            fusion = stored_fusion(fusion_key(self._models[0], encoder.sha256, self._options))
        judges = [Judge(path.stem, stored_probe(path)) for path in self._models]
        return Panel(judges, self._options.voting, fusion)

    def voted(
        self,
        report: Report,
        shortlist: Sequence[quick.Candidate],
        encoder: Manifest | None,
        on_progress: OnProgress,
    ) -> Report:
        """Adds the votes to the encoder's report; without an encoder, all the findings."""
        document, panel = document_of(report), self._panel(encoder)
        own = [category.as_category() for category in self._own]
        checked = (*categories_of(report).values(), *own)
        # The encoder has no shortlist for these, so the model reads every clause.
        unlisted, status = (own, panel.custom_status()) if encoder else (list(checked), FLAGGED)
        asked = [(c.clause, c.category) for c in panel.worth_asking(shortlist)]
        asked += [(c, category) for c in self._scored.clauses for category in unlisted]
        pairs = [Pair(document.wording(clause), category.id) for clause, category in asked]
        warnings = (*report.warnings, *(() if encoder else panel.doubts_without_encoder()))

        def so_far(*, finished: bool = False) -> Report:
            findings = panel.beside_encoder(document, shortlist)
            findings += panel.alone(document, unlisted, status)
            # Someone who cancels must not take a category that was never reached for a clean one.
            doubts = (*warnings, _UNFINISHED) if unlisted and not finished else warnings
            voted = replace(report, _categories=checked, warnings=doubts)
            return with_findings(voted, with_details(self._scored, findings), report.sensitivity)

        if encoder:
            on_progress(Progress(Stage.ASKING, partial=report))
        runs = self._poll(panel, pairs, so_far, on_progress)
        return replace(so_far(finished=True), engines=(*report.engines, *runs))

    def _poll(
        self, panel: Panel, pairs: list[Pair], so_far: Callable[[], Report], on_progress: OnProgress
    ) -> list[EngineRun]:
        """Puts every pair to each model in turn: only one is in memory at a time."""
        subjects = built_in_subjects() | {c.id: custom_subject(c) for c in self._own}
        total = len(set(pairs)) * len(self._models) * self._options.prompts
        done, updated, runs = 0, -math.inf, []
        for seat, path in enumerate(self._models):
            model = loaded_llm(path, self._options.device, on_progress)
            on_progress(Progress(Stage.ASKING, done, total))
            began = time.perf_counter()
            for wording in range(self._options.prompts):
                for pair, score in judge(model, Prompter(self._options, wording), pairs, subjects):
                    panel.record(seat, wording, pair, score)
                    done += 1
                    if done == total or time.perf_counter() - updated >= _UPDATE_SECONDS:
                        on_progress(Progress(Stage.ASKING, done, total, so_far()))
                        updated = time.perf_counter()
            runs.append(llm_run(model, time.perf_counter() - began))
        return runs

    def explained(self, report: Report, on_progress: OnProgress) -> Report:
        """By the first model, a category at a time, because those prompts begin alike."""
        model = loaded_llm(self._models[0], self._options.device, on_progress)
        model.context.forget()
        began, findings = time.perf_counter(), list(report.findings)
        order = sorted(range(len(findings)), key=lambda index: findings[index].category)
        for done, index in enumerate(order):
            on_progress(Progress(Stage.WRITING, done, len(order)))
            findings[index] = writing.explained(model, report, findings[index], lambda text: None)
        runs = list(report.engines)
        own = next((index for index, run in enumerate(runs) if run.engine == "llm"), len(runs))
        voting_seconds = runs.pop(own).seconds if own < len(runs) else 0
        runs.insert(own, llm_run(model, voting_seconds + time.perf_counter() - began))
        return replace(report, findings=tuple(findings), engines=tuple(runs))
