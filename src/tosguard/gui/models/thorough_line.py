"""One line beside the choice of mode: what Thorough adds with the chosen language model."""

from __future__ import annotations

from functools import partial

from tosguard.catalogue.installed import find_llm
from tosguard.catalogue.tuned import TunedHeader, tuned_model
from tosguard.core.llm_records import stored_probe
from tosguard.core.message import Message, joined
from tosguard.core.probe import RELIABLE
from tosguard.core.translation import tr
from tosguard.core.wording import duration
from tosguard.gui.preferences import Preferences
from tosguard.gui.runner import Runner
from tosguard.gui.shell.header import Header


def _adds(model: str, tuned: TunedHeader | None) -> str:
    if not tuned:
        return Message("With {model}, Thorough adds a second opinion and explains.", model=model)
    if tuned.tuning.explains and not tuned.explains_badly:
        return Message(
            "With {model}, Thorough adds a second opinion on English terms only, and can explain "
            "a clause with its own details.",
            model=model,
        )
    return Message(
        "With {model}, Thorough adds a second opinion on English terms only.", model=model
    )


def _gain(tuned: TunedHeader | None) -> str:
    if not (tuned and tuned.measured):
        return Message("It is not known whether it finds more than Quick.")
    if tuned.measured.finds_more_than_quick:
        return Message("In our measurement it found more than Quick.")
    return Message("In our measurement it found no more than Quick.")


def what_thorough_adds(chosen: str) -> str:
    if not chosen:
        return Message("Thorough adds a language model's second opinion. None is chosen yet.")
    path = find_llm(chosen)
    probe, tuned = stored_probe(path), tuned_model(path)
    if probe and probe.reliability != RELIABLE:
        return Message(
            "{model} failed its test, so Thorough adds only an unreliable opinion.", model=path.stem
        )
    if not probe:
        untested = Message("It has not been tested, so its opinion may be worthless.")
        return joined([_adds(path.stem, tuned), untested])
    time = Message("A long contract takes {duration}.", duration=duration(probe.contract_seconds))
    return joined([_adds(path.stem, tuned), _gain(tuned), time])


def show_thorough_line(header: Header, preferences: Preferences, runner: Runner) -> None:
    """In the background, since it reads the model's file."""
    runner.call(
        partial(what_thorough_adds, preferences.get("llm")),
        on_done=lambda line: header.describe_thorough(tr(line)),
        on_error=lambda error: header.describe_thorough(tr(error.message)),
        while_alive=header,
    )
