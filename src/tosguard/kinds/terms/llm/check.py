"""The language model's part of a check. Runs in the worker."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from tosguard.core.categories import Category, categories
from tosguard.core.custom_categories import list_categories
from tosguard.core.document import Caution, Clause
from tosguard.core.llm_records import fusion_key, stored_fusion, stored_probe
from tosguard.core.message import Message, joined
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import FLAGGED, EngineRun, Report, categories_of
from tosguard.core.sensitivity import with_findings
from tosguard.engines.manifest import Manifest
from tosguard.kinds.llm_models import chosen_llms, llm_run, loaded_llm, with_notes
from tosguard.kinds.terms import quick
from tosguard.kinds.terms.details import with_details
from tosguard.kinds.terms.llm import writing
from tosguard.kinds.terms.llm.prompts import Prompter, built_in_subjects, custom_subject
from tosguard.kinds.terms.llm.remit import Passages, Remit
from tosguard.kinds.terms.llm.second_opinion import Judge, Panel
from tosguard.kinds.terms.llm.strategies import Pair, judge
from tosguard.kinds.terms.scored import Scored

_UPDATE_SECONDS = 1.0  # each update sends the whole report, and the window redraws for it
_WORK_TO_UPDATE = 30  # the model works at least this many times as long as an update takes
_UNFINISHED = Caution("unfinished", "The language model has not read every clause yet.")


class LlmCheck:
    def __init__(self, options: Options, scored: Scored) -> None:
        self._options, self._scored = options, scored
        self._models = chosen_llms(options)
        self._remits = [Remit.of(path) for path in self._models]
        self._passages = Passages(scored.document)
        self._languages = {self._passages.languages[clause] for clause in scored.clauses}
        self._own = () if options.mode == "quick" else list_categories()

    def _seats(self, clause: Clause, category: Category) -> list[int]:
        """Of the models that may be asked."""
        language = self._passages.languages[clause]
        return [seat for seat, remit in enumerate(self._remits) if remit.covers(language, category)]

    def leaves_out_some(self) -> bool:
        """Whether there is a clause, or a built-in category, that only an encoder can judge."""
        wanted = (
            (code, category) for code in self._languages for category in categories().values()
        )
        return not all(any(remit.covers(*each) for remit in self._remits) for each in wanted)

    def _panel(self, encoder: Manifest | None) -> Panel:
        fusion = None
        if encoder and len(self._models) == 1:
            fusion = stored_fusion(fusion_key(self._models[0], encoder.sha256, self._options))
        judges = [Judge(path.stem, stored_probe(path)) for path in self._models]
        return Panel(self._passages, judges, self._options.voting, fusion)

    def _own_passed_over(self) -> Caution:
        message = Message(
            "{model} was not tuned for your own categories, so they were not looked for; choose a "
            "general language model, or read for them yourself: {names}.",
            model=self._remits[0].name,
            names=joined((category.name for category in self._own), ", "),
        )
        return Caution("own_categories_skipped", message)

    def voted(
        self,
        report: Report,
        shortlist: Sequence[quick.Candidate],
        encoder: Manifest | None,
        on_progress: OnProgress,
    ) -> Report:
        """Adds the votes to the encoder's report. Without `encoder` the models find everything
        themselves, and the shortlist counts only where none of them may be asked."""
        panel, warnings = self._panel(encoder), report.warnings
        general = [seat for seat, remit in enumerate(self._remits) if not remit.tuning]
        own = [category.as_category() for category in self._own if general]
        if self._own and not general:
            warnings += (self._own_passed_over(),)
        built_in = categories_of(report).values()
        checked = (*built_in, *own)
        # The encoder has no shortlist for these, so the model reads every clause.
        unlisted, status = (own, panel.custom_status(general)) if encoder else (checked, FLAGGED)
        if not encoder:
            shortlist = [each for each in shortlist if not self._seats(each.clause, each.category)]
        asked = [(c.clause, c.category) for c in panel.worth_asking(shortlist)]
        asked += [(c, category) for c in self._scored.clauses for category in unlisted]
        benches = {self._passages.pair(*each): self._seats(*each) for each in asked}
        if not encoder:
            warnings += panel.doubts_without_encoder(benches.values())
        limits = [said for r in self._remits for said in r.limits(self._languages, built_in)]

        def so_far(*, finished: bool = False) -> Report:
            findings = panel.beside_encoder(shortlist) + panel.alone(unlisted, status)
            # Someone who cancels must not take a category that was never reached for a clean one.
            doubts = (*warnings, _UNFINISHED) if unlisted and not finished else warnings
            voted = replace(report, _categories=checked, warnings=doubts)
            return with_findings(voted, with_details(self._scored, findings), report.sensitivity)

        if encoder:
            on_progress(Progress(Stage.ASKING, partial=report))
        runs = self._poll(panel, benches, so_far, on_progress)
        return with_notes(replace(so_far(finished=True), engines=(*report.engines, *runs)), limits)

    def _poll(
        self,
        panel: Panel,
        benches: Mapping[Pair, Sequence[int]],
        so_far: Callable[[], Report],
        on_progress: OnProgress,
    ) -> list[EngineRun]:
        """Puts its pairs to each model in turn: only one is in memory at a time."""
        subjects = built_in_subjects() | {c.id: custom_subject(c) for c in self._own}
        wordings = [1 if remit.tuning else self._options.prompts for remit in self._remits]
        total = sum(wordings[seat] for seats in benches.values() for seat in seats)
        done, due, runs = 0, -math.inf, []
        for seat, path in enumerate(self._models):
            pairs = [pair for pair, seats in benches.items() if seat in seats]
            if self._languages and not any(map(self._remits[seat].reads, self._languages)):
                continue  # the report must not name it as having checked anything
            model = loaded_llm(path, self._options.device, on_progress)
            on_progress(Progress(Stage.ASKING, done, total))
            began = time.perf_counter()
            for wording in range(wordings[seat]):
                for pair, score in judge(model, Prompter(self._options, wording), pairs, subjects):
                    panel.record(seat, wording, pair, score)
                    done += 1
                    if (now := time.perf_counter()) >= due or done == total:
                        on_progress(Progress(Stage.ASKING, done, total, so_far()))
                        taken = time.perf_counter() - now
                        due = now + taken + max(_UPDATE_SECONDS, _WORK_TO_UPDATE * taken)
            runs.append(llm_run(model, time.perf_counter() - began))
        return runs

    def explained(self, report: Report, on_progress: OnProgress) -> Report:
        """By the first model. What it may not explain keeps the standard text."""
        remit, findings = self._remits[0], list(report.findings)
        refusals = [writing.refusal(remit, self._passages, report, each) for each in findings]
        # A category at a time, because a general model's prompts then begin alike.
        order = [index for index, refusal in enumerate(refusals) if not refusal]
        order.sort(key=lambda index: findings[index].category)
        if findings and not order:
            return with_notes(report, filter(None, refusals))
        model = loaded_llm(self._models[0], self._options.device, on_progress)
        model.context.forget()
        began = time.perf_counter()
        written = writing.explained(model, self._passages, report, [findings[i] for i in order])
        for done, index in enumerate(order):
            on_progress(Progress(Stage.WRITING, done, len(order)))
            findings[index] = next(written)
        runs = list(report.engines)
        own = next((i for i, run in enumerate(runs) if run.model == model.name), len(runs))
        voting = runs.pop(own) if own < len(runs) else llm_run(model, 0)
        seconds = round(voting.seconds + time.perf_counter() - began, 2)
        runs.insert(own, replace(voting, seconds=seconds))
        explained = replace(report, findings=tuple(findings), engines=tuple(runs))
        return with_notes(explained, filter(None, refusals))
