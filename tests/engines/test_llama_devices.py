import os

import gguf
import pytest

from tosguard.core.errors import ModelError
from tosguard.engines import device_memory, gpu_use, llama_devices
from tosguard.engines.llama_devices import Gpu, Offload, layers_that_fit, plan_offload

GB = 2**30


@pytest.fixture
def model(tmp_path):
    writer = gguf.GGUFWriter(tmp_path / "model.gguf", "llama")
    writer.add_block_count(30)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return tmp_path / "model.gguf"


@pytest.fixture
def gpus(monkeypatch):
    """Those that a Vulkan build finds."""
    found = []
    monkeypatch.setattr(llama_devices, "built_back_end", lambda: "Vulkan")
    monkeypatch.setattr(llama_devices, "_gpus", lambda: found)
    monkeypatch.setattr(llama_devices.os, "environ", dict(os.environ))
    monkeypatch.setattr(gpu_use, "_uses", {})
    return found


@pytest.mark.parametrize(
    ("free", "layers"), [([], 0), ([0.5], 0), ([2], 10), ([2, 2], 20), ([2, 0.1], 10), ([24], 32)]
)
def test_as_many_layers_as_fit(free, layers):
    assert layers_that_fit(3 * GB, 32, [Gpu("card", int(size * GB)) for size in free]) == layers


def test_a_model_that_fits_goes_onto_the_gpu_whole(model, gpus):
    gpus.append(Gpu("Big card", 8 * GB))
    assert plan_offload(model, "auto") == Offload(31, "gpu (Vulkan: Big card)")


def test_a_partial_offload_says_so(model, gpus):
    gpus.append(Gpu("Small card", GB + 2**20))
    assert plan_offload(model, "auto").note.startswith("8 of 31 layers fit")


@pytest.mark.parametrize(
    ("found", "reason"), [([], "found no GPU"), ([Gpu("Full card", 1)], "too little free memory")]
)
def test_no_room_means_the_cpu_unless_the_gpu_was_demanded(model, gpus, found, reason):
    gpus += found
    offload = plan_offload(model, "auto")
    assert (offload.layers, offload.device) == (0, "cpu")
    assert reason in offload.note
    with pytest.raises(ModelError, match=reason):
        plan_offload(model, "gpu")


def test_cpu_keeps_the_drivers_from_starting(model, gpus):
    gpus.append(Gpu("Big card", 8 * GB))
    assert plan_offload(model, "cpu") == Offload(0, "cpu")
    assert os.environ["GGML_DISABLE_VULKAN"] == "1"


def test_a_crash_of_vulkan_leaves_the_encoder_its_cuda(model, gpus):
    os.environ["CUDA_VISIBLE_DEVICES"] = "1"
    device_memory.record_crash("llm", "Vulkan")
    assert plan_offload(model, "auto").device == "cpu"
    assert os.environ["CUDA_VISIBLE_DEVICES"] == "1"


def test_a_back_end_that_crashed_waits_to_be_asked_for(model, gpus):
    gpus.append(Gpu("Big card", 8 * GB))
    device_memory.record_crash("llm", "Vulkan")
    assert plan_offload(model, "auto").note.startswith("Vulkan crashed earlier")
    assert plan_offload(model, "gpu").layers == plan_offload(model, "auto").layers == 31


def test_the_real_build_for_the_cpu_has_no_gpu(model, home):
    if llama_devices.built_back_end():
        pytest.skip("llama.cpp was built for a GPU here")
    assert llama_devices._gpus() == []  # walks ggml's real list of devices
    assert plan_offload(model, "auto") == Offload(0, "cpu")
    with pytest.raises(ModelError, match="--with-llm --with-gpu"):
        plan_offload(model, "gpu")
    assert not home.exists()
