"""A language model's choice among each question's options: from the passages that Quick found,
or from the whole policy, as Frasheri and others (2024) ask for it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from string import ascii_uppercase
from typing import TYPE_CHECKING

from tosguard.core.errors import ModelError
from tosguard.core.message import Message
from tosguard.core.progress import OnProgress, Progress, Stage, ignore_progress
from tosguard.core.resources import resource
from tosguard.kinds.privacy.result import PolicyAnswer, Question, questions

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

Choices = dict[str, dict[str, float]]  # by question, the probability of each option

_CHARACTERS_A_TOKEN = 4
_FEWEST_SUMMARY_TOKENS, _MOST_SUMMARY_TOKENS = 32, 400  # for one piece


def _letters(question: Question) -> str:
    """The paper numbers the options, but some tokenizers begin every number with one token."""
    return ascii_uppercase[: len(question.options)]


def _message(prompt: str, text: str, question: Question) -> str:
    lettered = zip(_letters(question), question.options, strict=True)
    options = "\n".join(f"{letter}. {option.text}" for letter, option in lettered)
    wording: str = resource("privacy/prompts")[prompt]
    return wording.format(text=text, question=question.text, options=options)


def _room(model: LanguageModel, prompt: str) -> int:
    """The tokens that the longest question leaves for the policy."""
    bare = (_message(prompt, "", question) for question in questions().values())
    room = model.context.size - max(len(model.vocabulary.prompt(message)) for message in bare)
    if room < 8 * _FEWEST_SUMMARY_TOKENS:
        raise ModelError(
            "prompt_too_long",
            Message(
                "The language model {name} reads too little at once for a privacy policy; choose "
                "another model.",
                name=model.name,
            ),
        )
    return room


def _choices(model: LanguageModel, messages: dict[str, str], on_progress: OnProgress) -> Choices:
    choices: Choices = {}
    on_progress(Progress(Stage.ASKING, 0, len(messages)))
    letters = [_letters(questions()[key]) for key in messages]
    replies = model.choice_probabilities(list(messages.values()), letters)
    for key, probabilities in zip(messages, replies, strict=True):
        options = (option.id for option in questions()[key].options)
        choices[key] = dict(zip(options, probabilities, strict=True))
        on_progress(Progress(Stage.ASKING, len(choices), len(messages)))
    return choices


def choices_from_passages(
    model: LanguageModel, answers: Sequence[PolicyAnswer], on_progress: OnProgress = ignore_progress
) -> Choices:
    """Thorough. The best passage comes first, so the others give way if room is short."""
    _room(model, "passages")
    messages = {}
    for answer in answers:
        question = questions()[answer.question]
        text = "\n".join(f"- {' '.join(passage.quote.split())}" for passage in answer.evidence)
        while not model.fits(_message("passages", text, question), 0):
            text = text[: len(text) * 3 // 4]
        messages[question.id] = _message("passages", text, question)
    return _choices(model, messages, on_progress)


def _pieces(text: str, number: int) -> Iterator[str]:
    """Of about equal length, each ending between two words if it can."""
    length = len(text) // number
    ends = (length * index for index in range(1, number))
    cuts = (text.rfind(" ", end - length // 4, end) + 1 or end for end in ends)
    return (text[start:end] for start, end in pairwise([0, *cuts, len(text)]))


def _summarised(model: LanguageModel, text: str, room: int, on_progress: OnProgress) -> str:
    """The text is cut into the fewest pieces that the model can read; they share the room."""
    wording = resource("privacy/prompts")["summary"]
    for number in count(max(2, len(model.vocabulary.plain(text)) // model.context.size)):
        tokens = min(max(room // number - 2, _FEWEST_SUMMARY_TOKENS), _MOST_SUMMARY_TOKENS)
        characters = tokens * _CHARACTERS_A_TOKEN
        messages = [wording.format(text=p, characters=characters) for p in _pieces(text, number)]
        if all(model.fits(message, tokens) for message in messages):
            break
    summaries = []
    for done, message in enumerate(messages):
        on_progress(Progress(Stage.ASKING, done, len(messages)))
        summaries.append(model.write(message, "", tokens, lambda _: True).strip()[:characters])
    return "\n".join(summaries)


def fitting_text(model: LanguageModel, text: str, on_progress: OnProgress = ignore_progress) -> str:
    """The policy or, where that doesn't fit beside every question, its summary.

    The paper starts again with one piece more when the summaries are too long, and skips a policy
    for which that fails. Here the summaries are summarised, which always ends.
    """
    room = _room(model, "policy")
    while not all(model.fits(_message("policy", text, q), 0) for q in questions().values()):
        text = _summarised(model, text, room, on_progress)
    return text


def choices_from_policy(
    model: LanguageModel, text: str, on_progress: OnProgress = ignore_progress
) -> Choices:
    """The paper's way."""
    fitting = fitting_text(model, text, on_progress)
    messages = {key: _message("policy", fitting, question) for key, question in questions().items()}
    return _choices(model, messages, on_progress)


def likeliest(ballots: Sequence[Choices]) -> dict[str, str]:
    """For each question, the option that the models together hold likeliest."""
    return {
        key: max(options, key=lambda option: sum(ballot[key][option] for ballot in ballots))
        for key, options in ballots[0].items()
    }
