import pytest
from support.error_codes import failing_with

from tosguard.lab.bench.store import Reader, Store


def test_a_stopped_run_goes_on_where_it_was(tmp_path):
    read = []

    def lengths(texts):
        read.extend(texts)
        if read == ["a", "bb", "ccc"]:
            raise KeyboardInterrupt
        return [[len(text)] for text in texts]

    def run(recipe):
        texts = ["a", "bb", "a", "ccc"]
        return Store(tmp_path, print).vectors([recipe], texts, lambda: Reader(lengths), step=2)

    with pytest.raises(KeyboardInterrupt):
        run("first")
    assert run("first").matrix.ravel().tolist() == [1, 2, 1, 3]
    assert read[3:] == ["ccc"]
    run("second")
    assert read[4:] == ["a", "bb", "ccc"]


def test_a_folder_that_was_left_half_made_is_made_again(tmp_path):
    def stopped(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    store = Store(tmp_path, print)
    with pytest.raises(KeyboardInterrupt):
        store.made(["model"], stopped)
    folder, seconds = store.made(["model"], lambda folder: (folder / "whole").touch())
    assert (folder / "whole").exists() and not (folder / "half").exists()
    assert store.made(["model"], stopped) == (folder, seconds)


def test_a_damaged_cache_is_explained(tmp_path):
    (tmp_path / "answers-1.sqlite").write_text("Not a database. " * 20)
    with failing_with("cannot_write", "delete that file"):
        Store(tmp_path, print).vectors(["any"], ["a"], lambda: Reader(list))
