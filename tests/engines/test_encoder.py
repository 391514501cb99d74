import copy
import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from support.contract_texts import ARBITRATION, HARMLESS, LIABILITY, TERMINATION

from tosguard import TosGuardError
from tosguard.core.folders import shipped_encoder_folder
from tosguard.engines.encoder import Encoder
from tosguard.engines.manifest import FORMAT
from tosguard.kinds.terms.encoders import multilingual_folder


@pytest.fixture(scope="module")
def encoder():
    return Encoder(shipped_encoder_folder(), "cpu", Encoder(multilingual_folder(), "cpu"))


def test_a_score_does_not_depend_on_the_batch(encoder):
    texts = [TERMINATION, "Fees are due.", f"{HARMLESS} {LIABILITY}", TERMINATION]
    alone = np.vstack([encoder.score([text]).confidence for text in texts])
    assert np.allclose(encoder.score(texts).confidence, alone, atol=1e-4)


def test_a_long_clause_is_read_to_its_end(encoder):
    filler = "the planner lists soups, salads, stews and cakes for every season, " * 30
    column = encoder.manifest.labels.index("arbitration")
    without, with_it = encoder.score([filler, filler + ARBITRATION]).confidence[:, column]
    assert without < encoder.manifest.thresholds["shortlist"]
    assert with_it > encoder.manifest.thresholds["cautious"]


def test_windows_cover_every_token_and_overlap(encoder):
    text = " ".join(str(number) for number in range(300))  # a token each, all different
    windows, owners = encoder.network.windows(["short", text])
    parts = [window[1:-1] for window in windows[1:]]
    assert owners == [0, 1, 1, 1, 1]
    assert len({token for part in parts for token in part}) == 300
    assert all(parts[n + 1][0] in parts[n] for n in range(3))
    assert max(map(len, windows)) == encoder.manifest.window_tokens


def test_control_tokens_in_a_contract_are_plain_words(encoder):
    [window], _ = encoder.network.windows(["Fees [SEP] are [PAD] due."])
    assert window.count(window[-1]) == 1 and encoder.manifest.pad_id not in window


def test_no_texts_give_no_scores(encoder):
    assert encoder.score([]).confidence.shape == (0, 9)


def test_an_encoder_from_a_newer_version_is_refused(tmp_path):
    manifest = tmp_path / "manifest.json"
    shutil.copy(shipped_encoder_folder() / manifest.name, manifest)
    manifest.write_text(json.dumps({**json.loads(manifest.read_text()), "format": FORMAT + 1}))
    with pytest.raises(TosGuardError, match="newer ToSGuard"):
        Encoder(tmp_path)


def test_the_first_pass_skips_harmless_sentences_and_changes_no_other_score(encoder):
    thorough = copy.copy(encoder)
    thorough.manifest = replace(encoder.manifest, first_pass=None)
    texts = ["Open the settings page and choose a colour for your calendar.", TERMINATION]
    quick, full = (each.score(texts).confidence for each in (encoder, thorough))
    assert quick[0].max() == 0 < full[0].max() < encoder.manifest.thresholds["shortlist"]
    assert np.allclose(quick[1], full[1], atol=1e-4)


def test_an_encoder_of_format_1_still_runs(tmp_path):
    stored = json.loads((shipped_encoder_folder() / "manifest.json").read_text())
    for name in stored["sha256"]:
        shutil.copy(shipped_encoder_folder() / name, tmp_path)
    del stored["first_pass"], stored["partner"], stored["doubt"]
    (tmp_path / "manifest.json").write_text(json.dumps({**stored, "format": 1}))
    old = Encoder(tmp_path, "cpu")
    assert old.score([ARBITRATION]).confidence[0, stored["labels"].index("arbitration")] > 0.5


def test_the_partner_has_a_say_in_doubtful_clauses_only(encoder):
    texts = ["We will not compensate you if your parcel is late.", ARBITRATION]
    alone = Encoder(
        shipped_encoder_folder(), "cpu", partner=encoder
    )  # not the one it was fitted with
    moved = np.abs(encoder.score(texts).confidence - alone.score(texts).confidence).max(axis=1)
    assert moved[0] > 0.01 and moved[1] < 1e-4
    assert "multilingual" in encoder.name and "multilingual" not in alone.name
