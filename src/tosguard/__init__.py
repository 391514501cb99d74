"""Find potentially unfair clauses in terms of service, entirely offline.

Only the names in `__all__` are public.
"""

from tosguard.core.comparison import Change, Comparison, Edit, Passage
from tosguard.core.document import Caution, Clause
from tosguard.core.errors import TosGuardError
from tosguard.core.report import EngineRun, Finding, Report, Vote
from tosguard.core.version import VERSION as __version__
from tosguard.jobs.functions import check, check_text, compare

__all__ = [
    "Caution",
    "Change",
    "Clause",
    "Comparison",
    "Edit",
    "EngineRun",
    "Finding",
    "Passage",
    "Report",
    "TosGuardError",
    "Vote",
    "__version__",
    "check",
    "check_text",
    "compare",
]
