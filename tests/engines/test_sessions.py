"""The choice of provider. The real encoder computes; a test's provider sets its speed and error."""

import json
import os
import shutil
import threading
from types import SimpleNamespace
from weakref import WeakKeyDictionary

import numpy as np
import pytest

from tosguard.core import translation
from tosguard.core.errors import ModelError
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.translation import tr
from tosguard.engines import device_memory, gpu_use, onnx_providers, sessions
from tosguard.engines.onnx_providers import Provider

MODEL = shipped_encoder_folder() / "model.onnx"
CAPITALS = translation.ENGLISH._replace(look_up=lambda text, _: "" if "{" in text else text.upper())
ONES = np.ones((1, 4), np.int64)
PROBE = {"input_ids": np.array([[5, 6, 7, 8]]), "attention_mask": ONES, "judged": ONES}


@pytest.fixture(scope="module")
def real_runtime():
    return onnx_providers.open_on_cpu(MODEL)


@pytest.fixture
def computer(monkeypatch, real_runtime):
    """On its clock, the CPU takes one second for each row."""
    state = SimpleNamespace(now=0.0, opened=[], providers=[])
    clock = threading.Lock()

    def opener(name, seconds, error=0.0, opening_seconds=0):
        def run(outputs, feed):
            with clock:  # the CPU's rows run side by side
                state.now += seconds * len(feed["input_ids"])
            return [real_runtime.run(outputs, feed)[0] + error]

        def open_model(model, narrow_weights=False):
            state.opened.append(name)
            state.now += opening_seconds
            if error is None:
                raise RuntimeError("no driver")
            return SimpleNamespace(run=run)

        return open_model

    def install(*gpus, version="1"):
        state.providers = [Provider(gpu[0], version, opener(*gpu)) for gpu in gpus]
        state.opened.clear()

    state.install = install
    monkeypatch.setattr(sessions, "time", SimpleNamespace(perf_counter=lambda: state.now))
    monkeypatch.setattr(sessions, "open_on_cpu", opener("cpu", 1))
    monkeypatch.setattr(sessions, "gpu_providers", lambda: state.providers)
    monkeypatch.setattr(gpu_use, "_uses", {})
    monkeypatch.setattr(sessions, "_back_end_of", WeakKeyDictionary())
    return state


def opened(device="auto", model=MODEL):
    return sessions.open_session(sessions.ModelFiles(model, model), device, PROBE)


def test_without_a_provider_the_model_opens_once_and_nothing_is_stored(computer, home):
    assert (opened().device, computer.opened, computer.now) == ("cpu", ["cpu"], 0)
    assert not home.exists()
    with pytest.raises(ModelError, match="--with-gpu") as error:
        opened("gpu")
    assert error.value.code == "no_gpu"


def test_a_provider_that_finds_no_gpu_is_passed_over_in_silence(computer, home):
    computer.providers = [Provider("WebGPU", "1", None, finds_gpu=lambda: False)]
    assert opened().note == ""
    assert not home.exists()
    with pytest.raises(ModelError, match="No GPU was found"):
        opened("gpu")


def test_cpu_touches_no_provider(computer):
    computer.install(("Fast", 0.1))
    assert (opened("cpu").device, computer.opened) == ("cpu", ["cpu"])


def test_the_first_provider_that_is_right_and_faster_is_kept_and_remembered(computer):
    computer.install(("Wrong", 0.1, 0.5), ("Slow", 2), ("Fast", 0.1, 0.01))
    assert opened().device == "gpu (Fast)"
    computer.opened.clear()
    assert opened().device == "gpu (Fast)"
    assert computer.opened == ["Fast"]


@pytest.mark.parametrize(
    ("gpu", "reason"),
    [
        (("X", 1.1), "is slower"),
        (("X", 0.5, 0.0, 300), "is slower"),  # it would never earn back its start
        (("X", 0.1, 0.2), "gives other results"),
        (("X", 0.1, np.nan), "gives other results"),
        (("X", 0.1, None), "could not run"),
    ],
)
def test_an_unsuitable_provider_is_named_and_not_tried_again(computer, gpu, reason):
    computer.install(gpu)
    for _ in range(2):
        session = opened()
        assert session.device == "cpu"
        assert session.note.startswith(f"X {reason}")
    assert computer.opened.count("X") == 1


def test_a_remembered_reason_is_still_translated(computer, monkeypatch):
    computer.install(("X", 2))
    monkeypatch.setattr(translation._spoken, "language", CAPITALS)
    found, recalled = opened().note, opened().note
    assert tr(found) == tr(recalled) == "X IS SLOWER THAN THE CPU ON THIS COMPUTER."


def test_gpu_takes_a_slow_provider_but_never_a_wrong_one(computer):
    computer.install(("Slow", 5))
    assert opened().device == "cpu"
    assert opened("gpu").device == "gpu (Slow)"
    computer.install(("Wrong", 0.1, 1))
    with pytest.raises(ModelError, match="Wrong gives other results"):
        opened("gpu")


def test_a_remembered_provider_that_goes_wrong_is_dropped(computer):
    computer.install(("X", 0.1))
    assert opened().device == "gpu (X)"
    computer.install(("X", 0.1, 1))
    assert opened().device == "cpu"


def test_the_gpu_stays_suspect_while_any_network_is_on_it(computer):
    computer.install(("X", 0.1))
    on_gpu, heard = opened(), []
    computer.install(("X", 2), version="2")
    with gpu_use.listening(heard.append):
        assert (on_gpu.device, opened().device, heard[-1].back_end) == ("gpu (X)", "cpu", "X")
        del on_gpu
        assert (opened().device, heard[-1].back_end) == ("cpu", None)


def test_a_lack_of_memory_is_not_called_a_damaged_model(tmp_path):
    from onnx import TensorProto, helper

    graph = helper.make_graph(
        [
            helper.make_node("Squeeze", ["attention_mask", "first"], ["shape"]),
            helper.make_node("ConstantOfShape", ["shape"], ["zeros"]),
        ],
        "zeros",
        [helper.make_tensor_value_info("attention_mask", TensorProto.INT64, [1, 1])],
        [helper.make_tensor_value_info("zeros", TensorProto.FLOAT, [None])],
        [helper.make_tensor("first", TensorProto.INT64, [1], [0])],
    )
    model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 17)])
    (tmp_path / "zażółć.onnx").write_bytes(model.SerializeToString())
    session = opened("cpu", tmp_path / "zażółć.onnx")
    assert session.run({"attention_mask": np.array([[2]])}).tolist() == [0, 0]
    with pytest.raises(MemoryError):
        session.run({"attention_mask": np.array([[2**56]])})  # more than can be addressed


def test_a_verdict_ends_with_a_new_library_a_new_model_or_a_month(computer, tmp_path, monkeypatch):
    model = tmp_path / "model.onnx"
    shutil.copyfile(__file__, model)
    computer.install(("X", 2))
    opened(model=model)
    computer.install(("X", 2), version="2")
    opened(model=model)
    os.utime(model, (1, 1))
    opened(model=model)
    later = device_memory.time.time() + 31 * 24 * 3600
    monkeypatch.setattr(device_memory, "time", SimpleNamespace(time=lambda: later))
    opened(model=model)
    assert computer.opened.count("X") == 3


@pytest.mark.parametrize("content", ["{", "[]", '{"format": 1, "entries": {"a": 1}}'])
def test_a_damaged_memory_is_replaced(computer, home, content):
    home.mkdir()
    device_memory.memory_path().write_text(content)
    computer.install(("X", 0.1))
    assert opened().device == "gpu (X)"
    assert len(json.loads(device_memory.memory_path().read_text())["entries"]) == 1


def test_a_newer_or_unwritable_memory_is_done_without(computer, home, monkeypatch):
    home.mkdir()
    newer = device_memory.memory_path()
    newer.write_text('{"format": 2}')
    computer.install(("X", 0.1))
    assert opened().device == "gpu (X)"
    assert newer.read_text() == '{"format": 2}'
    monkeypatch.setenv("TOSGUARD_HOME", str(newer / "below a file"))
    assert opened().device == "gpu (X)"


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_onnxruntimes_quiet_move_to_the_cpu_is_not_called_a_gpu(monkeypatch):
    if "DmlExecutionProvider" in onnx_providers.onnxruntime.get_available_providers():
        pytest.skip("this computer really has DirectML")
    listed = SimpleNamespace(**vars(onnx_providers.onnxruntime))
    listed.get_available_providers = lambda: ["DmlExecutionProvider"]
    monkeypatch.setattr(onnx_providers, "onnxruntime", listed)
    provider = onnx_providers.gpu_providers()[0]
    assert provider.name == "DirectML"
    with pytest.raises(RuntimeError, match="did not take the model"):
        provider.open(MODEL)
