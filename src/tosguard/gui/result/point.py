"""What such a card says, whichever kind it is."""

from __future__ import annotations

from dataclasses import dataclass

from tosguard.core.assessments import Passage
from tosguard.core.privacy import BAD, GOOD, MIXED, UNSURE
from tosguard.gui.widgets.theme import Colours

NEUTRAL, NOTE = "neutral", "note"  # beside the four tones of a policy's answers
SIGNS = {BAD: "×", MIXED: "!", GOOD: "✓", UNSURE: "?", NEUTRAL: "–", NOTE: "i"}


def tone_colours(tone: str, palette: Colours) -> tuple[str, str]:
    """Its ink and its fill."""
    return {
        BAD: (palette.danger, palette.danger_wash),
        MIXED: (palette.mark_line, palette.mark),
        GOOD: (palette.good, palette.good_wash),
        NOTE: (palette.accent, palette.accent_wash),
        UNSURE: (palette.muted, palette.surface),
        NEUTRAL: (palette.muted, palette.well),
    }[tone]


@dataclass(frozen=True)
class Point:
    key: str
    section: str  # the heading that it stands under
    tone: str
    standing: str  # the tone in words
    caption: str
    headline: str
    passages: tuple[Passage, ...]
    passages_title: str = ""  # where it is not what the document says
    brief: str = ""  # shown on the closed card too
    caution: str = ""  # likewise
    facts: tuple[tuple[str, str], ...] = ()  # each with its title
    opinion: str = ""  # the language model's
    small_print: str = ""
    request: str = ""  # what to ask the other party to add
