import pytest

from tosguard.core.llm_records import model_key, reliability_of, store, stored_probe
from tosguard.core.probe import ProbeResult


def result(caught, false_alarms, seconds=170):
    return ProbeResult("m", 20, caught, 20, false_alarms, seconds, "cpu")


@pytest.mark.parametrize(
    ("caught", "false_alarms", "reliability", "leaning"),
    [
        (15, 5, "reliable", "neither way"),
        (20, 20, "unreliable", 'leans to "yes"'),
        (0, 0, "unreliable", 'leans to "no"'),
        (10, 10, "unreliable", "neither way"),
    ],
)
def test_a_model_must_be_right_about_both_kinds(caught, false_alarms, reliability, leaning):
    probe = result(caught, false_alarms)
    assert probe.to_dict()["reliability"] == reliability
    assert leaning in probe.sentences[2]


def test_the_figures_in_words():
    assert "about 3 minutes" in result(15, 5).sentences[3]
    assert "under a minute" in result(15, 5, seconds=20).sentences[3]
    assert (result(15, 5).macro_f1, result(20, 20).macro_f1) == pytest.approx((0.75, 1 / 3))


def test_a_result_follows_the_weights_and_not_the_name(tmp_path, home):
    model = tmp_path / "a.gguf"
    model.write_bytes(b"weights" * 1000)
    assert reliability_of(model) == "untested"
    store(result(18, 2), model_key(model))
    renamed = model.rename(tmp_path / "b.gguf")
    assert stored_probe(renamed) == result(18, 2)
    assert reliability_of(model) == "untested"
    model.write_bytes(b"weightz" * 1000)
    assert reliability_of(model) == "untested"
    next((home / "measurements").iterdir()).write_text('{"format": 2}')
    assert reliability_of(renamed) == "untested"
