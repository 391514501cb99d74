"""format-2/ is a tiny encoder as the first release exported it, and the scores that it gave."""

import json
import shutil
from pathlib import Path

import pytest
from support.contract_texts import ARBITRATION, FAIR_CONTRACT, run_tosguard

import tosguard
from tosguard.core.report import categories_of
from tosguard.engines.encoder import Encoder
from tosguard.engines.windows import ClauseText

RELEASED = Path(__file__).with_name("format-2")
FINE = "For each late payment you must pay a contractual penalty of 150 euros."


@pytest.mark.parametrize("format_number", [1, 2])
def test_it_gives_the_scores_that_it_gave(format_number, tmp_path):
    folder = shutil.copytree(RELEASED, tmp_path / "encoder")
    stored = json.loads((folder / "manifest.json").read_text())
    if format_number == 1:
        del stored["first_pass"], stored["partner"], stored["doubt"]
    (folder / "manifest.json").write_text(json.dumps(stored | {"format": format_number}))
    expected = json.loads((RELEASED / "scores.json").read_text())
    scores = Encoder(folder, "cpu").score([ClauseText(text) for text in expected])
    assert scores.confidence.tolist() == [pytest.approx(row, abs=1e-3) for row in expected.values()]


def test_once_imported_it_answers_for_its_nine_and_the_built_in_one_for_the_rest():
    assert run_tosguard("models", "import", RELEASED).returncode == 0
    text = f"{FAIR_CONTRACT}\n\n{ARBITRATION}\n\n{FINE}"
    report = tosguard.check_text(text, encoder=RELEASED.name)
    own, built_in = (run.model for run in report.engines)
    judges = {(f.quote, f.category): f.votes[0].model for f in report.flagged}
    assert judges[ARBITRATION, "arbitration"] == own == "tiny-bert (fine-tuned)"
    assert judges[FINE, "penalty"] == built_in
    assert len(categories_of(report)) == 19


def test_the_built_in_encoder_reads_the_languages_that_it_does_not():
    german = "Alle Streitigkeiten mit uns werden nur von einem Schiedsgericht entschieden."
    report = tosguard.check_text(german, encoder=RELEASED, language="de")
    assert [run.model for run in report.engines] == [report.flagged[0].votes[0].model]
    assert report.flagged[0].category == "arbitration" and "tiny" not in report.engines[0].model
