"""What Windows' shells and streams do differently, as far as any system can act it out."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tosguard import TosGuardError
from tosguard.cli.main import main
from tosguard.cli.terminal import emit, is_terminal, say
from tosguard.jobs.folder_files import matching


def test_wildcards_stand_for_documents(tmp_path):
    (folder := tmp_path / "cases [2026]").mkdir()
    for name in ("b.docx", "a.docx", "~$a.docx", "c.pdf"):
        (folder / name).touch()
    assert matching(str(folder / "*.docx")) == [str(folder / "a.docx"), str(folder / "b.docx")]
    assert matching(str(folder / "?.pdf")) == [str(folder / "c.pdf")]
    assert matching(str(folder / "*.odt")) == [str(folder / "*.odt")]


def test_check_expands_wildcards_itself(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).touch()
    assert main(["check", "*.txt", "--format", "json"]) == 3  # both are empty
    lines = capsys.readouterr().out.splitlines()
    assert [json.loads(line)["source"] for line in lines] == ["a.txt", "b.txt"]


def test_a_read_only_output_is_refused_before_the_check(tmp_path, capsys):
    (output := tmp_path / "report.txt").touch(0o444)
    assert main(["check", str(tmp_path / "missing.txt"), "--output", str(output)]) == 5
    assert "read-only" in capsys.readouterr().err


class _Invalid(io.FileIO):
    def write(self, content):
        raise OSError(errno.EINVAL, "Invalid argument")


def test_an_invalid_argument_means_a_closed_pipe_only_on_a_pipe(tmp_path, monkeypatch):
    reading, writing = os.pipe()
    os.close(reading)
    for place, expected in ((writing, BrokenPipeError), (tmp_path / "out", TosGuardError)):
        with io.TextIOWrapper(_Invalid(place, "w")) as stream, monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", stream)
            with pytest.raises(expected):
                emit("a result")


def test_a_closed_pipe_ends_the_real_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "tosguard", "models", "list"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_messages_into_a_closed_pipe_do_not_change_the_exit_status(monkeypatch):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as stream, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stream)
        say("Saved.")
        assert main(["neitherfilenorcommand"]) == 2


def test_redirected_messages_are_utf8(monkeypatch):
    monkeypatch.setattr(sys, "stderr", stream := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["Größeż"]) == 2
    assert stream.buffer.getvalue().decode().startswith("Größeż is neither")


def test_the_null_device_is_no_terminal():
    with Path(os.devnull).open() as stream:
        assert not is_terminal(stream)
