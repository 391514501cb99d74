import errno
import os

import pytest

from tosguard import TosGuardError
from tosguard.core.files import write_whole


def test_a_failed_write_keeps_the_old_file_and_leaves_no_part(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "report.html"
    write_whole(path, b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(TosGuardError, match="no space left"):
        write_whole(path, b"new")
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == b"old"


def test_a_read_only_file_is_kept_and_gets_no_hidden_copy(tmp_path):
    (path := tmp_path / "report.html").write_bytes(b"old")
    path.chmod(0o444)
    with pytest.raises(TosGuardError, match="is read-only"):
        write_whole(path, b"new")
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == b"old"


def test_a_file_that_is_open_in_word_is_to_be_closed(tmp_path, monkeypatch):
    def as_on_windows(partial, target):
        raise PermissionError(errno.EACCES, "Access is denied")

    (path := tmp_path / "report.docx").write_bytes(b"old")
    if os.name != "nt":
        monkeypatch.setattr(type(path), "replace", as_on_windows)
    with path.open(), pytest.raises(TosGuardError, match="close it"):
        write_whole(path, b"new")
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == b"old"
