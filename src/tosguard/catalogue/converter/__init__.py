"""A Llama-architecture Hugging Face model to a quantised GGUF file, without torch."""

from importlib.util import find_spec

from tosguard.core.errors import ModelError

QUANTISATIONS = ("auto", "q8_0", "q4_0", "f16")


def require_converter() -> None:
    """The modules of this package can be imported only with the `llm` extra."""
    if not (find_spec("gguf") and find_spec("huggingface_hub")):
        raise ModelError(
            "converter_missing",
            'The model converter is not installed; run `pip install ".[llm]"` in ToSGuard\'s '
            "folder, or `python3 dev.py run --with-llm`.",
        )
