"""Training in 8 bits computes what training in 32 does."""

import platform

import numpy as np
import pytest
import torch
from support.contract_texts import ARBITRATION, HARMLESS, TERMINATION

from tosguard.core.errors import UsageError
from tosguard.core.folders import shipped_encoder_folder
from tosguard.engines.blending import sigmoid
from tosguard.engines.windows import ClauseText
from tosguard.lab.encoder.adapters import add_adapters, has_adapters, without_adapters
from tosguard.lab.encoder.onnx_files import read_onnx
from tosguard.lab.encoder.steps import Stepper, freeze, usual_rate

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(platform.machine().lower() not in ("x86_64", "amd64"), reason="x86 only"),
]


@pytest.fixture
def network():
    torch.manual_seed(0)
    network = read_onnx(shipped_encoder_folder()).eval()
    freeze(network, 2)
    return network


@pytest.fixture
def windows(network):
    return network.first_windows([ClauseText(t) for t in (TERMINATION, ARBITRATION, HARMLESS)])


def test_the_gradient_through_rounded_layers_points_the_same_way(network, windows):
    deep = network.encoder.encoder.layer[2].attention.output.LayerNorm.bias

    def gradient():
        network.zero_grad()
        network.logits(windows).sigmoid().sum().backward()
        return deep.grad.clone()

    exact = gradient()
    add_adapters(network, 4)
    assert torch.cosine_similarity(gradient(), exact, dim=0) > 0.97


def test_what_adapters_learn_stays_in_the_plain_layers_above_the_frozen_ones(network, windows):
    def matrices(network):
        return [layer.output.dense.weight.clone() for layer in network.encoder.encoder.layer[:4]]

    before, column = matrices(network), network.heads.index("penalty")
    add_adapters(network, 4)
    stepper = Stepper(network, usual_rate(network))
    for step in range(1, 13):
        torch.nn.functional.softplus(-stepper.working.logits(windows)[:, column]).sum().backward()
        stepper.step(step / 12)
    plain = without_adapters(network)
    learnt = sigmoid(plain.predict(windows))
    assert learnt[:, column].min() > 0.5 and not has_adapters(plain)
    assert np.abs(learnt - sigmoid(network.predict(windows))).max() < 0.05
    assert list(map(torch.equal, before, matrices(plain))) == [True, True, False, False]


def test_adapters_are_refused_on_another_device(network):
    with pytest.raises(UsageError, match="--device cpu"):
        add_adapters(network.to("meta"), 4)
