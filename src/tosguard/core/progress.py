"""How long work says where it is."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum


class Stage(Enum):
    """The value is what a person sees beside the progress bar."""

    READING = "Reading the document"
    RECOGNISING = "Recognising scanned text"
    LOADING = "Loading the model"
    CHECKING = "Checking the clauses"
    SEARCHING = "Reading the contract for your questions"
    COMPARING = "Comparing the versions"
    LOADING_LLM = "Loading the language model"
    ASKING = "Asking the language model"
    WRITING = "Writing the answer"
    DOWNLOADING = "Downloading"
    CONVERTING = "Converting"
    COPYING = "Copying"
    VERIFYING = "Verifying"


@dataclass(frozen=True)
class Progress:
    stage: Stage
    done: int = 0
    total: int = 0  # 0: unknown
    partial: object = None  # the result so far, where it is worth showing


OnProgress = Callable[[Progress], None]


def ignore_progress(progress: Progress) -> None:
    """For callers that show none."""
