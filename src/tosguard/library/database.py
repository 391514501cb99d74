"""Opening the library's file: its permissions, its migrations, and each way that it can fail."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tosguard.core.errors import OutputError
from tosguard.core.files import cannot_write
from tosguard.core.folders import home_folder
from tosguard.library import schema

_WAIT_SECONDS = 120  # for another process to finish writing
_OWNER_ONLY_FILE, _OWNER_ONLY_FOLDER = 0o600, 0o700
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_UNWRITABLE = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR)
_SETTINGS = (
    "foreign_keys = ON",
    "secure_delete = ON",
    "synchronous = FULL",
    "fullfsync = ON",  # or macOS leaves a commit in the drive's cache
    "temp_store = MEMORY",  # or journals and copies put text in the system's temporary folder
)
_LARGEST_IN_MEMORY = 500_000_000  # bytes of a library that is copied whole


class _Foreign(sqlite3.DatabaseError):
    """A database, but not a library."""

    sqlite_errorcode = sqlite3.SQLITE_NOTADB


def library_path() -> Path:
    return home_folder().absolute() / "library" / "library.sqlite3"


def damaged_files() -> list[Path]:
    return sorted(library_path().parent.glob("damaged-*.sqlite3"))


def refuse_as_output(path: Path) -> None:
    if path.resolve().parent == library_path().parent.resolve():
        raise OutputError(
            "cannot_write", f"{path} is in the library's own folder; name a file somewhere else."
        )


def storable(text: str) -> str:
    """SQLite takes neither the stray bytes of a file's name nor, in every function, a NUL."""
    return text.encode(errors="replace").decode().replace("\0", " ")


def newer_version(what: Path | str) -> OutputError:
    return OutputError(
        "newer_library",
        f"{what} was written by a newer ToSGuard and was left untouched; update ToSGuard to "
        "open it.",
    )


def connect(path: Path, mode: str = "mode=rw") -> sqlite3.Connection:
    # With an empty host before it, a Windows network path is not taken for a host's name.
    uri = "file://" + path.as_uri().removeprefix("file:").replace("///", "/", 1)
    db = sqlite3.connect(f"{uri}?{mode}", uri=True, timeout=_WAIT_SECONDS, isolation_level=None)
    db.row_factory = sqlite3.Row
    return db


def version_of(db: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Writes nothing."""
    version, application, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if tables and (application != schema.APPLICATION_ID or version < 1):
        raise _Foreign
    if version > len(schema.MIGRATIONS):
        raise newer_version(path)
    return int(version) if tables else 0


def migrate(db: sqlite3.Connection, version: int) -> None:
    """All the steps from `version` on, or none."""
    steps = "".join(schema.MIGRATIONS[version:])
    db.executescript(
        f"BEGIN IMMEDIATE; {steps}; PRAGMA application_id = {schema.APPLICATION_ID};"
        f"PRAGMA user_version = {len(schema.MIGRATIONS)}; COMMIT"
    )


@contextmanager
def _alone(path: Path) -> Iterator[None]:
    """For what a transaction can't guard: making, migrating and moving the file."""
    from filelock import FileLock

    with FileLock(path.with_suffix(".lock"), mode=_OWNER_ONLY_FILE):
        yield


def _create(path: Path) -> None:
    for folder in (path.parent.parent, path.parent):
        folder.mkdir(_OWNER_ONLY_FOLDER, parents=True, exist_ok=True)
    # Exclusively, because closing a second handle would drop the locks of other threads.
    with _alone(path), suppress(FileExistsError):
        path.touch(_OWNER_ONLY_FILE, exist_ok=False)  # SQLite gives the WAL the same mode


def _keep_private(path: Path) -> None:
    """A library that was copied back from elsewhere may have lost its permissions."""
    for each in (path.parent, path):
        with suppress(OSError):
            if os.name == "posix" and (mode := each.stat().st_mode) & 0o077:
                each.chmod(mode & 0o700)


def _back_up(db: sqlite3.Connection, path: Path, version: int) -> None:
    partial = path.with_name("backup-unfinished.sqlite3")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(_OWNER_ONLY_FILE)
        with closing(connect(partial)) as copy:
            db.backup(copy)
        partial.replace(path.with_name(f"backup-format-{version}.sqlite3"))
    finally:
        partial.unlink(missing_ok=True)


def _bring_up_to_date(db: sqlite3.Connection, path: Path) -> None:
    with _alone(path):
        version = version_of(db, path)  # another process may have been first
        if not version:
            db.execute("PRAGMA journal_mode = WAL")
        elif version < len(schema.MIGRATIONS):
            _back_up(db, path, version)
        migrate(db, version)


def _set_aside(path: Path, damaged_inode: int) -> OutputError:
    try:
        with _alone(path):
            stamp = f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{len(damaged_files()) + 1}"
            if path.exists() and path.stat().st_ino == damaged_inode:  # else it is already done
                for suffix in ("-wal", "-shm", ""):
                    with suppress(FileNotFoundError):
                        Path(f"{path}{suffix}").rename(path.with_name(f"{stamp}.sqlite3{suffix}"))
    except OSError:
        return OutputError(
            "library_unusable",
            f"The library {path} is damaged and could not be set aside; close ToSGuard "
            "everywhere, move that file away, and import it to rescue what can be read.",
        )
    kept = next(reversed(damaged_files()), path)
    return OutputError(
        "library_damaged",
        f"The library was damaged, so it was set aside as {kept} and a new one begins; import "
        "that file to rescue what can still be read.",
    )


def _cause(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _in_plain_words(error: sqlite3.Error, path: Path) -> OutputError:
    if _cause(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return OutputError(
            "library_busy",
            "Another program has kept the library busy for too long; let it finish or close it, "
            "then try again.",
        )
    if _cause(error) in (sqlite3.SQLITE_FULL, *_UNWRITABLE):
        return OutputError(
            "cannot_write",
            f"The library {path} could not be written ({error}), and nothing saved before is "
            "lost; make room on the disk, and check that you may write to that folder.",
        )
    return OutputError(
        "library_unusable",
        f"The library {path} could not be used ({error}); move that file away, and import it to "
        "rescue what can be read.",
    )


def _connect_for_reading(path: Path) -> sqlite3.Connection:
    db = connect(path)
    try:
        db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        db.close()
        if _cause(error) not in _UNWRITABLE:
            raise
        # A read-only folder or a full disk has no room for the WAL's index, but can be read.
        log = Path(f"{path}-wal")
        db = connect(path, "mode=rw" if log.exists() and log.stat().st_size else "immutable=1")
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


@contextmanager
def _up_to_date(db: sqlite3.Connection, path: Path, write: bool) -> Iterator[sqlite3.Connection]:
    """An older library that can't be written is read from a copy, which SQLite removes again."""
    try:
        if version_of(db, path) < len(schema.MIGRATIONS):
            _bring_up_to_date(db, path)
    except (OSError, sqlite3.Error) as error:
        cause = _cause(error) if isinstance(error, sqlite3.Error) else sqlite3.SQLITE_READONLY
        if write or cause not in (sqlite3.SQLITE_FULL, *_UNWRITABLE):
            raise
    else:
        yield db
        return
    db.rollback()
    with closing(sqlite3.connect("", isolation_level=None)) as copy:
        copy.row_factory = sqlite3.Row
        db.backup(copy)
        migrate(copy, version_of(copy, path))
        yield copy


@contextmanager
def _opened(write: bool) -> Iterator[sqlite3.Connection]:
    path, inode = library_path(), 0
    try:
        if write and not path.exists():
            _create(path)
        inode = path.stat().st_ino
        _keep_private(path)
        with (
            closing(connect(path) if write else _connect_for_reading(path)) as file,
            _up_to_date(file, path, write) as db,
        ):
            for setting in _SETTINGS:
                db.execute(f"PRAGMA {setting}")
            yield db
    except sqlite3.Error as error:
        if _cause(error) in _DAMAGE:
            raise _set_aside(path, inode) from error
        raise _in_plain_words(error, path) from error
    except OSError as error:
        raise cannot_write(path.parent, error) from error


@contextmanager
def reading() -> Iterator[sqlite3.Connection]:
    """One consistent view. Where there is no library it is empty, and no file is made."""
    if os.path.lexists(library_path()):
        with _opened(write=False) as db:
            db.execute("BEGIN")
            yield db
    else:
        with closing(sqlite3.connect(":memory:")) as db:
            db.row_factory = sqlite3.Row
            migrate(db, 0)
            yield db


@contextmanager
def writing() -> Iterator[sqlite3.Connection]:
    """One transaction, which is on the disk when the block has ended."""
    with _opened(write=True) as db:
        db.execute("BEGIN IMMEDIATE")
        yield db
        db.execute("COMMIT")  # after an exception, closing rolls it back


def erase_traces() -> None:
    """Of deleted rows: in the file's spare bytes, in its log and in the backups."""
    with _opened(write=True) as db:
        for backup in library_path().parent.glob("backup-*"):
            backup.unlink(missing_ok=True)
        if library_path().stat().st_size > _LARGEST_IN_MEMORY:
            db.execute("PRAGMA temp_store = FILE")
        db.execute("VACUUM")
        if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise OutputError("library_busy", "Another program is still reading the library.")
