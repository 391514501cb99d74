"""Find potentially unfair clauses in terms of service, entirely offline.

Only the names in `__all__` are public.
"""

from tosguard.core.document import Caution, Clause
from tosguard.core.errors import TosGuardError
from tosguard.core.report import EngineRun, Finding, Report, Vote
from tosguard.core.version import VERSION as __version__
from tosguard.jobs.functions import check, check_text

__all__ = [
    "Caution",
    "Clause",
    "EngineRun",
    "Finding",
    "Report",
    "TosGuardError",
    "Vote",
    "__version__",
    "check",
    "check_text",
]
