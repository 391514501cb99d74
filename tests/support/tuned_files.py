"""Files that say they are tuned, for all that reads only their header."""

from dataclasses import replace

from support.gguf_files import write_gguf
from tosguard.catalogue.entries import entry_named
from tosguard.catalogue.tuned import ADAPTER_KEY
from tosguard.core.resources import resource
from tosguard.engines.tuning import HEADER_KEY, Tuning, Wording

SHIPPED = entry_named("SmolLM2-tuned")
TUNING = Tuning(
    "maker/pocket", [], ["en"], Wording(**resource("prompts/tuned")), {"arbitration": "x"}, {}, True
)


def write_tuned(path, adapter_sha256=SHIPPED.adapter.sha256, **changes):
    header = {HEADER_KEY: replace(TUNING, **changes).to_json(), ADAPTER_KEY: adapter_sha256}
    return write_gguf(path, entries=header)
