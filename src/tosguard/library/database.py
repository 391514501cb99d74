"""Opening the library's file: its permissions, its migrations, and each way that it can fail."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from tosguard.core.errors import OutputError
from tosguard.core.files import cannot_write
from tosguard.core.folders import library_folder
from tosguard.core.message import Message
from tosguard.core.unfinished import unfinished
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


def library_path() -> Path:
    return library_folder() / "library.sqlite3"


def damaged_files() -> list[Path]:
    return sorted(library_path().parent.glob("damaged-*.sqlite3"))


def backup_files() -> list[Path]:
    return sorted(library_folder().glob("backup-*.sqlite3"))


def storable(text: str) -> str:
    """SQLite takes neither the stray bytes of a file's name nor, in every function, a NUL."""
    return text.encode(errors="replace").decode().replace("\0", " ")


def newer_version(what: Path | Message) -> OutputError:
    return OutputError(
        "newer_library",
        Message(
            "{path} was written by a newer ToSGuard and was left untouched; update ToSGuard to "
            "open it.",
            path=what,
        ),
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
        raise sqlite3.DatabaseError("it is another program's database")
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
    """Never in place of an earlier backup, which may hold other documents."""
    names = (f"backup-format-{version}{f'-{n}' * (n > 1)}.sqlite3" for n in count(1))
    backup = next(each for each in map(path.with_name, names) if not each.exists())
    with unfinished(path.with_name(".backup.part")) as partial:
        partial.unlink(missing_ok=True)
        partial.touch(_OWNER_ONLY_FILE)
        with closing(connect(partial)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            db.backup(copy)
        partial.replace(backup)


def _bring_up_to_date(db: sqlite3.Connection, path: Path) -> None:
    with _alone(path):
        version = version_of(db, path)  # another process may have been first
        if not version:
            db.execute("PRAGMA journal_mode = WAL")
        elif version < len(schema.MIGRATIONS):
            _back_up(db, path, version)
        migrate(db, version)


def for_each_index(db: sqlite3.Connection, command: str) -> None:
    """Those for searching, as far as this format has them."""
    found = db.execute("SELECT name FROM sqlite_master WHERE name IN ('search', 'decided')")
    for (name,) in found.fetchall():
        db.execute(f"INSERT INTO {name} ({name}) VALUES (?)", [command])


def _is_sound(path: Path) -> bool:
    """Under the write lock, since a reader without one can see damage where there is none. Mends
    the search index, which follows from the rest. Raises where it can't tell."""
    try:
        with closing(connect(path)) as db:
            db.execute("BEGIN IMMEDIATE")
            for_each_index(db, "rebuild")
            if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                return False
            db.execute("COMMIT")
    except sqlite3.Error as error:
        if _cause(error) not in _DAMAGE:
            raise
        return False
    return True


def _set_aside(path: Path) -> None:
    stamp = f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{len(damaged_files()) + 1}"
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(path.with_name(f"{stamp}.sqlite3{suffix}"))


def _after_damage(path: Path, damaged_inode: int) -> OutputError:
    try:
        with _alone(path):
            if path.exists() and path.stat().st_ino == damaged_inode:  # else it is already done
                if _is_sound(path):
                    return _read_again()
                _set_aside(path)
    except sqlite3.Error as error:
        return _in_plain_words(error, path)
    except OSError:
        return OutputError(
            "library_unusable",
            Message(
                "The library {path} is damaged and could not be set aside; close ToSGuard "
                "everywhere, move that file away, and import it to rescue what can be read.",
                path=path,
            ),
        )
    return OutputError(
        "library_damaged",
        Message(
            "The library was damaged, so it was set aside as {path} and a new one begins; import "
            "that file to rescue what can still be read.",
            path=next(reversed(damaged_files()), path),
        ),
    )


def _read_again() -> OutputError:
    return OutputError(
        "library_busy", "The library changed while it was being read, and is intact; try again."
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
            Message(
                "The library {path} could not be written ({detail}), and nothing saved before is "
                "lost; make room on the disk, and check that you may write to that folder.",
                path=path,
                detail=error,
            ),
        )
    return OutputError(
        "library_unusable",
        Message(
            "The library {path} could not be used ({detail}); move that file away, and import it "
            "to rescue what can be read.",
            path=path,
            detail=error,
        ),
    )


def _last_change(path: Path) -> tuple[int, int]:
    return path.stat().st_mtime_ns, path.stat().st_size


@contextmanager
def _for_reading(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(connect(path)) as db:
        try:
            db.execute("PRAGMA user_version")
        except sqlite3.Error as error:
            if _cause(error) not in _UNWRITABLE:
                raise
        else:
            yield db
            return
    # A read-only folder or a full disk has no room for the WAL's index, but can be read.
    log, before = Path(f"{path}-wal"), _last_change(path)
    locked = log.exists() and log.stat().st_size
    try:
        with closing(connect(path, "mode=rw" if locked else "immutable=1")) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            yield db
    finally:
        if not locked and _last_change(path) != before:
            raise _read_again()  # whatever came of it mixed two states of the file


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
            closing(connect(path)) if write else _for_reading(path) as file,
            _up_to_date(file, path, write) as db,
        ):
            for setting in _SETTINGS:
                db.execute(f"PRAGMA {setting}")
            yield db
    except sqlite3.Error as error:
        if _cause(error) in _DAMAGE:
            raise _after_damage(path, inode) from error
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


def _rewrite(db: sqlite3.Connection, path: Path) -> None:
    if path.stat().st_size > _LARGEST_IN_MEMORY:
        db.execute("PRAGMA temp_store = FILE")
    db.execute("VACUUM")
    if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        raise OutputError("library_busy", "Another program is still reading the library.")


def erase_traces() -> None:
    """Of deleted rows: in the file's spare bytes and in its log."""
    with _opened(write=True) as db:
        _rewrite(db, library_path())


@contextmanager
def erasing_from_backup(path: Path) -> Iterator[sqlite3.Connection]:
    """One transaction on a backup, which stays in its format. What it deletes leaves no trace."""
    with closing(connect(path)) as db:
        for setting in _SETTINGS:
            db.execute(f"PRAGMA {setting}")
        db.execute("BEGIN IMMEDIATE")
        yield db
        db.execute("COMMIT")
        if db.total_changes:
            _rewrite(db, path)
