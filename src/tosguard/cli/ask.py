"""`tosguard ask`."""

from __future__ import annotations

import argparse

from tosguard.cli.inputs import source_for
from tosguard.cli.running import checked_at_terminal
from tosguard.cli.terminal import progress_bar, show, show_json
from tosguard.core.answer import Answer, tidied_question
from tosguard.core.options import CHOICES
from tosguard.core.report import SCHEMA
from tosguard.jobs import llm_tasks
from tosguard.jobs.fallback import run_with_cpu_fallback
from tosguard.jobs.functions import options_from
from tosguard.jobs.worker import Worker


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "find the clauses of a contract that answer a question"
    parser = commands.add_parser("ask", help=summary, description=summary.capitalize() + ".")
    add = parser.add_argument
    add("path", metavar="FILE", help="the contract, or - for standard input")
    add(
        "question",
        metavar="QUESTION",
        help='in any of the six languages, such as "How do I cancel?"',
    )
    add("--llm", metavar="MODEL", help="the language model that words the answer, if there is one")
    add("--device", choices=CHOICES["device"], help="where the models run")
    add("--password", help="for a locked PDF; asked for at a terminal")
    add("--format", choices=("text", "json"), default="text")
    parser.set_defaults(run=run)


def _lines(answer: Answer) -> list[str]:
    lines = [f"Warning: {warning.message}" for warning in answer.warnings]
    lines += filter(None, (answer.text, answer.summary, answer.note))
    for number, clause in enumerate(answer.clauses, 1):
        lead_in = f"[{clause.lead_in}] " if clause.lead_in else ""
        places = (clause.section, f"page {clause.page}" if clause.page else None)
        place = f" ({', '.join(filter(None, places))})" if any(places) else ""
        lines += ["", f'[{number}] {lead_in}"{clause.quote}"{place}']
        lines += [f"    {clause.key_fact}"] if clause.key_fact else []
    return lines


def run(arguments: argparse.Namespace) -> int:
    question, source = tidied_question(arguments.question), source_for(arguments.path)
    given = options_from(llm=arguments.llm, device=arguments.device, password=arguments.password)
    with Worker() as worker:
        report, options = checked_at_terminal(worker, source, given)
        with progress_bar() as bar:
            answer = run_with_cpu_fallback(
                worker, llm_tasks.ask, report, question, options, on_progress=bar
            )
    if arguments.format == "json":
        show_json({"source": source.name, "schema": SCHEMA, **answer.to_dict()})
    else:
        show(*_lines(answer))
    return 0
