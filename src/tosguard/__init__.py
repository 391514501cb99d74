"""Check terms of service, privacy policies and data processing agreements, entirely offline.

Only the names in `__all__` are public.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tosguard.core.version import VERSION as __version__

if TYPE_CHECKING:
    from tosguard.core.comparison import Change, Comparison, Edit, Passage
    from tosguard.core.document import Caution, Clause
    from tosguard.core.errors import TosGuardError
    from tosguard.core.outcomes import Shift
    from tosguard.core.passage import Evidence
    from tosguard.core.report import EngineRun, Finding, Place, Reason, Report, Vote
    from tosguard.jobs.functions import check, check_text, compare
    from tosguard.kinds.agreement.result import Parties, Requirement
    from tosguard.kinds.privacy.result import Chance, PolicyAnswer, PolicyScore
    from tosguard.kinds.terms.result import Concern, Fact, Notice

__all__ = [
    "Caution",
    "Chance",
    "Change",
    "Clause",
    "Comparison",
    "Concern",
    "Edit",
    "EngineRun",
    "Evidence",
    "Fact",
    "Finding",
    "Notice",
    "Parties",
    "Passage",
    "Place",
    "PolicyAnswer",
    "PolicyScore",
    "Reason",
    "Report",
    "Requirement",
    "Shift",
    "TosGuardError",
    "Vote",
    "__version__",
    "check",
    "check_text",
    "compare",
]
# Where those names are. They load on first use, since every start of the window imports this file.
_HOMES = (
    "core.errors",
    "core.document",
    "core.comparison",
    "core.passage",
    "core.report",
    "core.outcomes",
    "kinds.terms.result",
    "kinds.privacy.result",
    "kinds.agreement.result",
    "jobs.functions",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name in __all__:
            modules = (import_module(f"tosguard.{home}") for home in _HOMES)
            return next(getattr(module, name) for module in modules if hasattr(module, name))
        raise AttributeError(f"module 'tosguard' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
