"""`tosguard lab compare-devices`: the same check on the CPU and on the GPU."""

from __future__ import annotations

import argparse
import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from tosguard.core.document import Source
from tosguard.core.errors import ModelError
from tosguard.core.options import Options
from tosguard.core.report import Report
from tosguard.jobs import tasks
from tosguard.jobs.worker import Worker

# In a probability. On the CPU llama.cpp rounds its intermediate results to 8 bits, on a GPU to 16.
_LARGEST_DIFFERENCE = {"encoder": 0.025, "llm": 0.1}


@dataclass(frozen=True)
class Comparison:
    engine: str
    model: str
    device: str
    votes: int  # those cast on both devices
    largest_difference: float
    same_flagged: bool
    cpu_seconds: float
    gpu_seconds: float

    @property
    def agrees(self) -> bool:
        close = self.largest_difference <= _LARGEST_DIFFERENCE[self.engine]
        return self.device.startswith("gpu") and self.votes > 0 and close and self.same_flagged


def _scores(report: Report, engine: str) -> dict[tuple[int, str], float]:
    return {
        (finding.start, finding.category): vote.score
        for finding in report.findings
        for vote in finding.votes
        if vote.engine == engine
    }


def compare_reports(cpu: Report, gpu: Report) -> list[Comparison]:
    flagged = [{(f.start, f.category) for f in report.flagged} for report in (cpu, gpu)]
    comparisons = []
    for on_cpu, on_gpu in zip(cpu.engines, gpu.engines, strict=True):
        expected, actual = _scores(cpu, on_cpu.engine), _scores(gpu, on_cpu.engine)
        differences = [abs(expected[pair] - actual[pair]) for pair in expected.keys() & actual]
        comparisons.append(
            Comparison(
                engine=on_gpu.engine,
                model=on_gpu.model,
                device=on_gpu.device,
                votes=len(differences),
                largest_difference=round(max(differences, default=0), 3),
                same_flagged=flagged[0] == flagged[1],
                cpu_seconds=on_cpu.seconds,
                gpu_seconds=on_gpu.seconds,
            )
        )
    return comparisons


def compare_devices(source: Source, llm: str | None) -> list[Comparison]:
    # Cautious gives the most votes to compare; prompts without examples suit a software GPU.
    options = Options(kind="terms", sensitivity="cautious", examples="none")
    if llm:
        options = replace(options, mode="thorough", llm=llm)

    def check_on(device: str) -> Report:
        with Worker() as worker:  # with no fall back, which would compare the CPU with itself
            return worker.run(tasks.check, source, replace(options, device=device))

    gpu = check_on("gpu")
    return compare_reports(check_on("cpu"), gpu)


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "check a contract on the CPU and on the GPU, and compare the results as JSON"
    parser = commands.add_parser("compare-devices", help=summary, description=summary)
    parser.add_argument("file", nargs="?", type=Path, help="default: three short clauses")
    parser.add_argument("--llm", help="also compare this language model's votes")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    from tosguard.jobs.doctor import TEST_CONTRACT

    file = arguments.file
    source = Source(str(file), path=file) if file else Source("test", content=TEST_CONTRACT)
    comparisons = compare_devices(source, arguments.llm)
    for comparison in comparisons:
        print(json.dumps({**asdict(comparison), "agrees": comparison.agrees}))
    if not all(comparison.agrees for comparison in comparisons):
        raise ModelError(
            "devices_differ",
            "The GPU's results were not shown to match the CPU's; use a contract with unfair "
            "clauses, and if they still differ, update the graphics driver or use --device cpu.",
        )
    return 0
