"""How a language model did on the short test, and what follows from that."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from tosguard.core.wording import counted

RELIABLE, UNRELIABLE, UNTESTED = "reliable", "unreliable", "untested"
_PASS_MARK = 0.75  # of the unfair clauses, and of the fair ones
_LEANING = 0.15  # the share of "yes" answers this far from the right share is a bias


@dataclass(frozen=True)
class ProbeResult:
    model: str
    unfair: int  # the unfair clauses in the test
    caught: int  # of those, judged unfair
    fair: int
    false_alarms: int  # of the fair ones, judged unfair
    contract_seconds: float  # an estimate for Thorough on 10,000 words
    device: str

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
        """The verdict, how well it judges, how it leans, and how long a contract takes."""
        if self.reliability == RELIABLE:
            verdict = f"{self.model} passed this short test, but it will still make mistakes."
        else:
            verdict = (
                f"{self.model} failed the test: you can use it, but its opinions will be marked "
                "as unreliable."
            )
        judging = (
            f"It recognised {self.caught} of {self.unfair} unfair clauses, and wrongly called "
            f"{self.false_alarms} of {self.fair} fair ones unfair."
        )
        right_share = self.unfair / (self.unfair + self.fair)
        bias = self.yes_share - right_share
        lean = f'leans to "{"yes" if bias > 0 else "no"}"'
        leaning = (
            f"It {lean if abs(bias) > _LEANING else 'leans neither way'}: it called "
            f"{self.yes_share:.0%} of the clauses unfair, where {right_share:.0%} are."
        )
        minutes = round(self.contract_seconds / 60)
        duration = f"about {counted(minutes, 'minute')}" if minutes else "under a minute"
        speed = f"A thorough check of a long contract will take {duration} on this computer."
        return (verdict, judging, leaning, speed)

    def to_dict(self) -> dict[str, Any]:
        return {
            **asdict(self),
            "reliability": self.reliability,
            "yes_share": round(self.yes_share, 3),
            "macro_f1": round(self.macro_f1, 3),
            "sentences": list(self.sentences),
        }
