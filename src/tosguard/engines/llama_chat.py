"""What a model expects before and after the user's message."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from llama_cpp.llama_chat_format import Jinja2ChatFormatter

_MESSAGE = "TOSGUARD_MESSAGE"


@dataclass(frozen=True)
class Frame:
    opening: str
    closing: str  # the model's reply begins right after it
    # For a model that turns out to think. Many that never do have inherited such a template.
    empty_thought: str = ""


COMPLETION = Frame("", "\nAnswer:")


class _Template(Jinja2ChatFormatter):
    @staticmethod
    def strftime_now(f: str) -> str:
        """Some templates state the date, which would make each day's scores differ."""
        return date(2025, 1, 1).strftime(f)


def _end_of_thinking(template: str, closing: str) -> str:
    """For templates that ignore the request not to think: a thought that is already over."""
    if closing.rstrip().endswith("<think>"):
        return "\n</think>\n\n"
    if "<|channel|>final" in template and "<|channel|>" not in closing:
        return "<|channel|>final<|message|>"
    return ""


def chat_frame(template: str | None, bos: str, eos: str) -> Frame:
    """The template is rendered around a placeholder, so it never sees a contract's text."""
    if not template:
        return COMPLETION
    try:
        rendered = _Template(template, eos_token=eos, bos_token=bos)(
            messages=[{"role": "user", "content": _MESSAGE}], enable_thinking=False, thinking=False
        )
        opening, closing = rendered.prompt.split(_MESSAGE)
    except Exception:  # a template is a small program, and can raise anything
        return COMPLETION
    closing += _end_of_thinking(template, closing)
    may_think = "</think>" in template and "</think>" not in closing
    return Frame(opening, closing, "<think>\n\n</think>\n\n" if may_think else "")
