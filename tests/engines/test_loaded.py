import pytest
from support.contract_texts import LIABILITY

from tosguard.engines import loaded, network
from tosguard.engines.windows import ClauseText


@pytest.fixture
def opened(monkeypatch):
    """The folder of each network that is opened, in a process that has loaded none."""
    folders, open_session = [], network.open_session

    def noting(files, *others):
        folders.append(files.exact.parent.name)
        return open_session(files, *others)

    monkeypatch.setattr(network, "open_session", noting)
    monkeypatch.setenv("TOSGUARD_THREADS", "2")
    loaded._cached.cache_clear()
    loaded.load_ahead.cache_clear()
    return folders


def test_a_check_shares_the_networks_that_are_being_loaded_ahead(opened):
    loading = loaded.load_ahead("cpu")
    loaded.built_in_encoder("cpu").score([ClauseText(LIABILITY)])
    loading.join()
    assert sorted(opened) == ["large", "models"]


def test_nothing_is_loaded_ahead_where_a_gpu_may_be_tried(opened, monkeypatch):
    monkeypatch.setattr(loaded, "gpu_providers", lambda: ["CUDA"])
    assert loaded.load_ahead("auto") is None and loaded.load_ahead("gpu") is None
