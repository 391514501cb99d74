"""The optimiser's steps, in bfloat16 where the processor has instructions for it."""

from __future__ import annotations

import torch

from tosguard.core.errors import UsageError
from tosguard.lab.encoder.adapters import has_adapters
from tosguard.lab.encoder.network import ClauseNetwork

_HEAD_RATE = 1.5e-3
_ADAPTER_RATE = 8  # times that of whole layers
_WARM_UP = 0.05  # of the run
_AVERAGED_EVERY = 8  # steps


def usual_rate(network: ClauseNetwork) -> float:
    rate = 1.5e-4 if network.encoder.config.hidden_size < 512 else 6e-5
    return rate * (_ADAPTER_RATE if has_adapters(network) else 1)


def freeze(network: ClauseNetwork, layers: int) -> None:
    """Frozen word vectors train faster, and keep their meaning for words that the data lacks."""
    for name, weights in network.encoder.named_parameters():
        layer = next((int(part) for part in name.split(".") if part.isdigit()), -1)
        weights.requires_grad_(layer >= layers)
    if not _trained(network.encoder):
        raise UsageError("bad_usage", "That would leave no layer to train; lower --frozen-layers.")


def working_copy(network: ClauseNetwork) -> ClauseNetwork:
    """Emulated bfloat16 is slower than 32 bits. Dropout is off, since it is slow on a processor."""
    working = network.copied()
    on_cpu = network.head.weight.is_cpu
    if on_cpu and torch.cpu._is_avx512_bf16_supported() and not has_adapters(network):
        working.encoder.bfloat16()
    working.eval()
    return working


def _trained(network: torch.nn.Module) -> list[torch.Tensor]:
    return [weights for weights in network.parameters() if weights.requires_grad]


class Stepper:
    """Gradients come from `working`. `network` holds a running average, which is steadier."""

    def __init__(self, network: ClauseNetwork, rate: float) -> None:
        self.working = working_copy(network)
        self._rounded, self._averaged = _trained(self.working), _trained(network)
        self._exact = [weights.detach().clone() for weights in self._averaged]
        for weights in self._exact:
            weights.grad = torch.zeros_like(weights)
        self._rates = (rate, _HEAD_RATE)
        groups = [{"params": self._exact[:-2]}, {"params": self._exact[-2:]}]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
        self.steps, self._averaged_at = 0, 0.0

    @torch.no_grad()  # type: ignore[untyped-decorator]
    def step(self, progress: float) -> None:
        """`progress` is the share of the run that is done."""
        factor = min(progress / _WARM_UP + 0.01, 1 - 0.9 * progress)
        for group, rate in zip(self._optimiser.param_groups, self._rates, strict=True):
            group["lr"] = factor * rate
        for exact, rounded in zip(self._exact, self._rounded, strict=True):
            if rounded.grad is not None:
                exact.grad.copy_(rounded.grad)
            rounded.grad = None
        torch.nn.utils.clip_grad_norm_(self._exact, 1.0)
        self._optimiser.step()
        torch._foreach_copy_(self._rounded, self._exact)
        self.steps += 1
        if self.steps % _AVERAGED_EVERY == 0 or progress >= 1:
            # Over about the last tenth of the run.
            weight = min(1.0, 10 * (progress - self._averaged_at))
            torch._foreach_lerp_(self._averaged, self._exact, weight)
            self._averaged_at = progress
