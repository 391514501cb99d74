"""How a language model did on the short test, and what follows from that."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from tosguard.core.message import Message
from tosguard.core.wording import duration

RELIABLE, UNRELIABLE, UNTESTED = "reliable", "unreliable", "untested"
_PASS_MARK = 0.75  # of the unfair clauses, and of the fair ones
_LEANING = 0.15  # the share of "yes" answers this far from the right share is a bias
TUNED_LIMITS = Message(
    "It reads English terms only. It does not judge privacy policies, agreements or your own "
    "categories, and it writes no answers to questions."
)


@dataclass(frozen=True)
class ProbeResult:
    model: str
    unfair: int  # the unfair clauses in the test
    caught: int  # of those, judged unfair
    fair: int
    false_alarms: int  # of the fair ones, judged unfair
    contract_seconds: float  # an estimate for Thorough on 10,000 words
    device: str
    tuned: bool = False

    @property
    def reliability(self) -> str:
        worst = min(self.caught / self.unfair, 1 - self.false_alarms / self.fair)
        return RELIABLE if worst >= _PASS_MARK else UNRELIABLE

    @property
    def yes_share(self) -> float:
        return (self.caught + self.false_alarms) / (self.unfair + self.fair)

    @property
    def macro_f1(self) -> float:
        """The mean F1 of "unfair" and "fair": the model's weight in weighted voting."""
        wrong = self.unfair - self.caught + self.false_alarms
        right = (self.caught, self.fair - self.false_alarms)
        return sum(count / (2 * count + wrong) for count in right)

    @property
    def sentences(self) -> tuple[str, ...]:
        """The verdict, how well it judges, how it leans, how long a contract takes, and what a
        tuned model is not for."""
        if self.reliability == RELIABLE:
            verdict = Message(
                "{model} passed this short test, but it will still make mistakes.", model=self.model
            )
        else:
            verdict = Message(
                "{model} failed the test: you can use it, but its opinions will be marked as "
                "unreliable.",
                model=self.model,
            )
        judging = Message(
            "It recognised {caught} of {unfair} unfair clauses, and wrongly called {wrong} of "
            "{fair} fair ones unfair.",
            caught=self.caught,
            unfair=self.unfair,
            wrong=self.false_alarms,
            fair=self.fair,
        )
        right_share = self.unfair / (self.unfair + self.fair)
        bias = self.yes_share - right_share
        lean = Message('leans to "yes"') if bias > 0 else Message('leans to "no"')
        leaning = Message(
            "It {leaning}: it called {share:.0%} of the clauses unfair, where {right:.0%} are.",
            leaning=lean if abs(bias) > _LEANING else Message("leans neither way"),
            share=self.yes_share,
            right=right_share,
        )
        speed = Message(
            "A thorough check of a long contract will take {duration} on this computer.",
            duration=duration(self.contract_seconds),
        )
        return (verdict, judging, leaning, speed, *([TUNED_LIMITS] if self.tuned else []))

    def to_dict(self) -> dict[str, Any]:
        return {
            **asdict(self),
            "reliability": self.reliability,
            "yes_share": round(self.yes_share, 3),
            "macro_f1": round(self.macro_f1, 3),
            "sentences": list(self.sentences),
        }
