"""Saves numbered contracts in a process of its own, and prints what it was told is saved."""

import os
import signal
import sys

from support.contract_texts import CONTRACT, LIABILITY
from support.library_cases import judged, saved
from tosguard.core.errors import TosGuardError
from tosguard.library import listing, rows


def _die_inside_the_transaction(db, case_id, original):
    db.execute("PRAGMA cache_size = 1")  # so that unfinished pages reach the disk
    db.execute("INSERT INTO originals VALUES (?, 0, randomblob(2000000))", [case_id])
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


def main(name, count, hindrance=""):
    if hindrance == "dies":
        rows.keep_original = _die_inside_the_transaction
    elif hindrance == "unprivileged":
        import filelock  # noqa: F401 - that user may not be allowed to read the installation

        saved(f"{CONTRACT} First.")
        yield "ready"
        sys.stdin.readline()
        if not os.geteuid():
            os.setuid(65534)
    elif hindrance:
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (int(hindrance), int(hindrance)))
    try:
        for number in range(int(count)):
            yield judged(saved(f"{CONTRACT} {name} {number}."), LIABILITY, "confirmed").id
    except TosGuardError as error:
        yield error.code
        yield listing.count_entries()


if __name__ == "__main__":
    for line in main(*sys.argv[1:]):
        print(line, flush=True)
