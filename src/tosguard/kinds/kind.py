"""What a kind of document must provide. `registry.py` lists those that there are."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from tosguard.core.casework import Case, case_categories
from tosguard.core.categories import Category
from tosguard.core.document import Caution, Document
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.outcomes import Outcome
from tosguard.core.point import Overview, PointList, Quote, Standing
from tosguard.core.progress import OnProgress
from tosguard.core.report import Report, Result
from tosguard.core.translation import tr


class Part(NamedTuple):
    """The stretch of a document that is of one kind."""

    start: int
    end: int
    is_main: bool  # the document as a whole is of that kind
    # Whether a sentence there, in a given language, is that kind's business and no consumer term.
    is_own: Callable[[str, str], bool] = lambda sentence, language: False


Parts = Mapping[str, Part]  # by the kind's id; empty where the user chose the kind


class NoticeRules(NamedTuple):
    """What a contract asks of a letter that ends it."""

    period: Quote | None = None
    form: str = ""  # a Message, such as "by registered post"
    form_quote: Quote | None = None
    cost: Quote | None = None  # of leaving


class Kind(ABC):
    """Three methods are needed, and the others have defaults.

    The window and the command line import every kind, so `check` imports its own libraries.
    """

    result_type: ClassVar[type[Result]]
    label: ClassVar[Message]  # on a button: "Privacy policy"
    name: ClassVar[Message]  # in a sentence: "a privacy policy"
    caveat: ClassVar[Message]  # what its result does not mean
    sample: ClassVar[str] = ""  # a file of resources/samples
    letters: ClassVar[Mapping[str, str]] = {}  # those of resources/letter.toml, by addressee

    @property
    def id(self) -> str:
        return self.result_type.kind

    def remark_on(self, options: Options) -> str:
        """Before any document is read: an option of its own that would go unused. Raises for one
        that is wrong."""
        return ""

    # In the worker.

    def part_of(self, document: Document) -> Part | None:
        """What calls for this check where the user chose no kind."""
        return None

    def is_implied_by(self, options: Options) -> bool:
        """Whether another option chooses this kind."""
        return False

    def doubts(self, report: Report, options: Options) -> Iterable[Caution | None]:
        """Why this check may not suit the document, such as its language."""
        return ()

    @abstractmethod
    def check(
        self, report: Report, parts: Parts, options: Options, on_progress: OnProgress
    ) -> Report:
        """The report with this kind's result put in."""

    # Where a result is shown, in the reader's language. `country` is the reader's.

    @abstractmethod
    def summary(self, report: Report) -> str:
        """A sentence or two. With a warning it must not reassure."""

    @abstractmethod
    def point_lists(self, case: Case, country: str | None) -> Sequence[PointList]: ...

    def for_country(self, report: Report, country: str | None) -> Report:
        """The report as it reads for somebody of that country."""
        return report

    def label_for(self, report: Report) -> str:
        """What this very document is."""
        return tr(self.label)

    def overview(self, case: Case, country: str | None) -> Overview:
        return Overview()

    def categories(self, case: Case) -> dict[str, Category]:
        """In the words that fit this document."""
        return case_categories(case)

    def notice_rules(self, report: Report) -> NoticeRules:
        return NoticeRules()

    def standing(self, report: Report) -> Standing | None:
        return None

    def cites_eu_law(self, report: Report) -> bool:
        return False

    # For scripts, the library and comparisons. These are kept or sent on, so they are Messages.

    def fails(self, report: Report) -> bool:
        """For `--fail-on-findings`."""
        return False

    def short_result(self, report: Report) -> str:
        """For a list, beside the count of findings."""
        return ""

    def options_behind(self, report: Report) -> dict[str, str]:
        """What the user said about the document, and a later check must be told again."""
        return {}

    def outcomes(self, report: Report) -> Iterable[Outcome]:
        return ()

    def other_reader(self, report: Report) -> str:
        """For whom a change is worse or better, where that is not a consumer."""
        return ""

    def objection(self, before: Sequence[str], after: Sequence[str]) -> str:
        """Why these changed sentences are worse, if they are."""
        return ""
