"""Fuzzes the page layout with atheris, outside CI.

python tests/fuzz/fuzz_layout.py -max_total_time=60
"""

import sys
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1]))
with atheris.instrument_imports(include=["tosguard"]):
    from support.layout_properties import check_layout, pages_from


def try_pages(data):
    check_layout(pages_from(atheris.FuzzedDataProvider(data).ConsumeIntInRange))


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_pages)
    atheris.Fuzz()
