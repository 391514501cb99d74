import json

import pytest
from support.error_codes import failing_with

from tosguard import TosGuardError
from tosguard.core.settings import save_setting, setting, settings_path


def store(text):
    settings_path().parent.mkdir()
    settings_path().write_text(text)


def test_format_1_opens_and_unknown_keys_survive():
    store('{"format": 1, "device": "cpu", "later": [1]}')
    save_setting("mode", "thorough")
    assert (setting("device"), setting("mode"), setting("llm", "-")) == ("cpu", "thorough", "-")
    assert json.loads(settings_path().read_text())["later"] == [1]


def test_a_damaged_file_is_set_aside():
    store('{"device": ')
    assert setting("device") is None
    save_setting("device", "cpu")
    assert setting("device") == "cpu"
    assert settings_path().with_suffix(".damaged.json").read_text() == '{"device": '


def test_a_newer_file_is_left_untouched():
    store('{"format": 2}')
    with pytest.raises(TosGuardError, match="newer"):
        save_setting("device", "cpu")
    assert settings_path().read_text() == '{"format": 2}'


def test_a_file_that_cannot_be_opened_just_now_is_not_taken_for_damaged(monkeypatch):
    def locked(*_, **__):
        raise PermissionError

    save_setting("country", "PL")
    with monkeypatch.context() as patch, failing_with("cannot_write"):
        patch.setattr(type(settings_path()), "read_text", locked)
        save_setting("device", "cpu")
    assert setting("country") == "PL"
