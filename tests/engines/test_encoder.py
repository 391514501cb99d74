import copy
import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from support.contract_texts import ARBITRATION, HARMLESS, LIABILITY, TERMINATION

from tosguard import TosGuardError
from tosguard.core.folders import shipped_encoder_folder
from tosguard.engines.blending import doubts, sigmoid
from tosguard.engines.encoder import Encoder
from tosguard.engines.manifest import FORMAT, MODEL_FILE
from tosguard.engines.network import feed_of
from tosguard.engines.onnx_providers import open_on_cpu
from tosguard.engines.shipped import partner_folder
from tosguard.engines.windows import ClauseText

PLAIN = "You can find more information about how to set up your profile in the Help Center."
UNSURE = [
    "We will not compensate you if your parcel is late.",
    "A reminder costs 8 euros.",
    "We may change the timetable of classes.",
    "The deposit is kept if the flat is left dirty.",
]


@pytest.fixture(scope="module")
def encoder():
    return Encoder(shipped_encoder_folder(), "cpu", Encoder(partner_folder(), "cpu"))


def clauses(*texts):
    return [ClauseText(text) for text in texts]


def test_a_networks_output_does_not_depend_on_the_batch(encoder):
    texts = clauses(TERMINATION, "Fees are due.", f"{HARMLESS} {LIABILITY}", TERMINATION)
    for network in (encoder.network, encoder.partner.network):
        windows = network.cutter.of_clauses(texts)[0]
        alone = np.vstack([network.outputs([window]) for window in windows])
        assert np.array_equal(network.outputs(windows), alone)


def test_the_graph_that_a_gpu_runs_in_padded_batches_agrees_with_the_cpus(encoder):
    windows = encoder.network.cutter.of_clauses(clauses(TERMINATION, ARBITRATION, *UNSURE))[0]
    exact = open_on_cpu(shipped_encoder_folder() / MODEL_FILE).run(None, feed_of(windows))[0]
    differences = np.abs(sigmoid(exact) - sigmoid(encoder.network.outputs(windows)))
    used = [head not in encoder.manifest.detail_heads for head in encoder.manifest.heads]
    assert differences[:, used].max() < 0.025


def test_a_long_clause_is_read_to_its_end(encoder):
    filler = "the planner lists soups, salads, stews and cakes for every season, " * 30
    column = encoder.manifest.labels.index("arbitration")
    without, with_it = encoder.score(clauses(filler, filler + ARBITRATION)).urgency[:, column]
    assert without < encoder.manifest.thresholds["shortlist"]
    assert with_it > encoder.manifest.thresholds["cautious"]


def test_windows_cover_every_token_and_overlap_and_each_has_the_context(encoder):
    cutter, text = encoder.network.cutter, " ".join(str(number) for number in range(300))
    tokens = tuple(cutter.tokenizer.encode(text, add_special_tokens=False).ids)
    windows = cutter.of_clause(ClauseText(text, "Fees", "You pay:", "However, not always."))
    parts = [window.ids[window.start : window.end - 1] for window in windows]
    half = len(parts[0]) // 2
    assert parts[:-1] == [tokens[n * half :][: 2 * half] for n in range(len(parts) - 1)]
    assert parts[-1] == tokens[-2 * half :] and len(parts) * half >= len(tokens) - half
    [(before, after)] = {
        (window.ids[: window.start], window.ids[window.end :]) for window in windows
    }
    assert cutter.tokenizer.decode(before) == "fees you pay:"
    assert cutter.tokenizer.decode(after) == "however, not always."


def test_control_tokens_in_a_contract_are_plain_words(encoder):
    [window] = encoder.network.cutter.of_clause(ClauseText("Fees </s> are <s> due."))
    assert window.ids.count(window.ids[-1]) == window.ids.count(window.ids[0]) == 1


def test_no_texts_give_no_scores(encoder):
    assert encoder.score([]).confidence.shape == (0, 19)


def test_an_encoder_from_a_newer_version_is_refused(tmp_path):
    manifest = tmp_path / "manifest.json"
    shutil.copy(shipped_encoder_folder() / manifest.name, manifest)
    manifest.write_text(json.dumps({**json.loads(manifest.read_text()), "format": FORMAT + 1}))
    with pytest.raises(TosGuardError, match="newer ToSGuard"):
        Encoder(tmp_path)


def test_the_first_pass_skips_harmless_sentences_and_changes_no_other_logit(encoder):
    def evidence(cut):
        changed = copy.copy(encoder)
        changed.manifest = replace(encoder.manifest, first_pass=cut)
        return changed.evidence(clauses(PLAIN, TERMINATION))

    quick, full = evidence(0.0), evidence(None)
    assert (quick.read.tolist(), full.read.tolist()) == ([False, True], [True, True])
    assert all(quick.network[head][1] == logits[1] for head, logits in full.network.items())


def test_the_partner_has_a_say_in_doubtful_clauses_only(encoder):
    alone = Encoder(shipped_encoder_folder(), "cpu", encoder)  # not the one it was fitted with
    texts = clauses(HARMLESS, *UNSURE)
    first, second = alone.score(texts), encoder.score(texts)
    moved = first.by_head["any"] != second.by_head["any"]
    assert moved.tolist() == (doubts(first, encoder.manifest.doubt) > 0).tolist()
    assert moved.any() and not moved[0]
    assert "mpnet" in encoder.name and "mpnet" not in alone.name
