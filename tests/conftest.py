import os
import signal
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # where Qt finds no font by itself without a screen
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
os.environ["TOSGUARD_LANGUAGE"] = "en"  # whatever the language of this machine
# A run started in the background ignores Ctrl+C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Slow without a mark: every test in these places, and any that names one of these parts itself.
SLOW_PLACES = [
    Path(__file__).parent / name
    for name in (
        *("behaviour", "catalogue/converter", "lab", "offline", "packaging"),
        *("test_dev.py", "library/test_nothing_lost.py"),  # further processes
        *("test_faults.py", "kinds/test_nothing_passed_over.py"),  # real checks, as below
        *(f"cli/test_{name}.py" for name in ("check", "compare", "overwriting", "report_options")),
        *(f"gui/test_{name}.py" for name in ("checking", "comparing", "folders", "models", "pdf")),
        *(f"gui/test_{name}.py" for name in ("decide_once", "kinds", "library", "review")),
        # A window takes a second to start, so only its main screens are in the quick run.
        *(f"gui/test_{name}.py" for name in ("details", "installed_window", "language", "saving")),
        *(f"gui/test_{name}.py" for name in ("small_casework", "small_window", "thorough_line")),
    )
]
SLOW_PARTS = {
    *("tiny_gguf", "random_llm", "random_tuned_llm"),  # language models
    *("run_tosguard", "subprocess", "Worker", "worker"),  # further processes
    *("shared_data", "hypothesis"),  # many documents
}


def pytest_ignore_collect(collection_path, config):
    """Importing the lab's libraries alone takes several seconds."""
    if config.option.markexpr == "not slow" and collection_path in SLOW_PLACES:
        return True
    return None


def pytest_itemcollected(item):
    named = {*item.fixturenames, *item.function.__code__.co_names, *vars(item.function)}
    if named & SLOW_PARTS or any(map(item.path.is_relative_to, SLOW_PLACES)):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or changes the settings and models of the person who runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TOSGUARD_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the labelled data and real documents are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def tiny_gguf(request):
    """The real SmolLM2-135M-Instruct, converted again whenever the converter has changed."""
    from support.tiny_model import converted_once

    return converted_once(request.config.cache.mkdir("tiny_gguf"))
