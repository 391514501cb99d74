import json

import pytest
from support.contract_texts import ARBITRATION, CONTRACT, FAIR_CONTRACT

import tosguard
from tosguard.core.settings import save_setting
from tosguard.jobs.functions import options_from


def test_text_and_file_give_the_same_findings(tmp_path):
    (tmp_path / "terms.txt").write_text(CONTRACT)
    report = tosguard.check(tmp_path / "terms.txt")
    assert report.findings == tosguard.check_text(CONTRACT).findings
    assert ARBITRATION in [finding.quote for finding in report.flagged]
    assert json.loads(json.dumps(report.to_dict())) == report.to_dict()


def test_a_relative_path_follows_the_current_folder(tmp_path, monkeypatch):
    for name, text in {"first": CONTRACT, "second": FAIR_CONTRACT}.items():
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        (tmp_path / name / "terms.txt").write_text(text)
        assert tosguard.check("terms.txt").text == text


@pytest.mark.parametrize("options", [{"mode": "fast"}, {"colour": "red"}, {"language": "English"}])
def test_a_wrong_option_is_a_tosguard_error(options):
    with pytest.raises(tosguard.TosGuardError) as caught:
        tosguard.check_text(CONTRACT, **options)
    assert caught.value.code == "bad_option"


def test_an_option_overrides_the_device_setting():
    save_setting("device", "cpu")
    assert options_from().device == "cpu"
    assert options_from(device="gpu").device == "gpu"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"checklist": "rules.toml", "kind": "terms"}, "would go unused"),
        ({"checklist": "rules.toml", "kind": "both"}, "would go unused"),
        ({"processor": "Acme", "controller": "acme "}, "can't be both"),
    ],
)
def test_options_that_defeat_each_other_are_refused(options, words):
    with pytest.raises(tosguard.TosGuardError, match=words) as refusal:
        tosguard.check_text(CONTRACT, **options)
    assert refusal.value.code == "bad_option"
