"""Outside pytest: `pip install atheris`, then `python tests/fuzz_layout.py -max_total_time=60`."""

import sys

import atheris

with atheris.instrument_imports(include=["tosguard"]):
    from layout_properties import check_layout, pages_from


def try_pages(data):
    check_layout(pages_from(atheris.FuzzedDataProvider(data).ConsumeIntInRange))


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_pages)
    atheris.Fuzz()
