"""The choice of a device, with PyTorch's answer about its GPU given by the test."""

import pytest
import torch

from tosguard.core.errors import ModelError
from tosguard.lab.torch_device import training_device


def with_gpu(monkeypatch, name):
    found = name and torch.device(name)
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda check_available: found)


@pytest.mark.parametrize("name", ["cuda", "mps"])
def test_a_gpu_is_taken_unless_the_cpu_is_asked_for(monkeypatch, name):
    with_gpu(monkeypatch, name)
    chosen = [training_device(choice).type for choice in ("auto", "gpu", "cpu")]
    assert chosen == [name, name, "cpu"]


def test_without_a_gpu_only_the_demand_for_one_fails(monkeypatch):
    with_gpu(monkeypatch, None)
    assert training_device("auto").type == "cpu"
    with pytest.raises(ModelError) as failure:
        training_device("gpu")
    assert failure.value.code == "no_gpu"
