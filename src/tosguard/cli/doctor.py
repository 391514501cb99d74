"""`tosguard doctor`."""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from typing import TYPE_CHECKING

from tosguard.cli.terminal import say, show, show_json
from tosguard.core.errors import ModelError
from tosguard.core.options import CHOICES

if TYPE_CHECKING:
    from tosguard.jobs.doctor import Diagnosis, EngineDevices

_ABSENT = "not installed"


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "show versions, folders, devices and models, and run a self-test"
    parser = commands.add_parser("doctor", help=summary, description=summary.capitalize() + ".")
    parser.add_argument("--device", choices=CHOICES["device"], help="where to run the self-test")
    parser.add_argument("--format", choices=("text", "json"), default="text")
    parser.set_defaults(run=run)


def _section(title: str, rows: Iterable[tuple[str, str]]) -> None:
    show(title, *(f"  {name:22} {value}" for name, value in rows), "")


def _where(engine: EngineDevices) -> str:
    if not engine.device:
        return "not running"
    return f"{engine.device}; GPU support: {', '.join(engine.back_ends) or 'none'}. {engine.note}"


def _show(found: Diagnosis) -> None:
    _section("Versions", ((name, version or _ABSENT) for name, version in found.versions.items()))
    _section("Folders", ((name.replace("_", " "), path) for name, path in found.folders.items()))
    _section(
        "Extras",
        ((name, "installed" if is_in else _ABSENT) for name, is_in in found.extras.items()),
    )
    _section(
        "Models",
        (
            (m["name"], f"{m['description'] or 'language model'}, {m['bytes'] / 1e6:,.0f} MB")
            for m in found.models
        ),
    )
    _section(
        "Devices",
        (
            ("setting", found.device_setting),
            ("graphics cards", ", ".join(found.graphics_cards) or "none found"),
            ("encoder", _where(found.engines["encoder"]).strip()),
            ("language model", _where(found.engines["llm"]).strip()),
        ),
    )
    _section(
        "Self-test",
        ((t.name, f"{'passed' if t.passed else 'FAILED'}. {t.message}") for t in found.self_test),
    )
    show(*found.advice, "ToSGuard works." if found.ok else "The self-test failed.")


def run(arguments: argparse.Namespace) -> int:
    from tosguard.jobs.doctor import diagnose
    from tosguard.jobs.functions import options_from

    found = diagnose(options_from(device=arguments.device))
    if arguments.format == "json":
        show_json(found.to_dict())
    else:
        _show(found)
    if found.ok:
        return 0
    say(next(trial.message for trial in found.self_test if not trial.passed))
    return ModelError.exit_status
