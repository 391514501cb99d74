import shutil

import pytest

from tosguard.core import language_packs
from tosguard.core.folders import resources_folder
from tosguard.core.language_packs import pack, pack_languages

TOPICS = [
    "agreements",
    "common",
    "contracts",
    "countries",
    "law",
    "names",
    "numbering",
    "places",
    "sentences",
]


def test_the_six_languages_have_packs():
    assert pack_languages() == ("en", "de", "es", "fr", "it", "pl")


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("language", pack_languages())
def test_a_pack_has_every_topic_and_no_misspelt_entry(language, topic):
    assert pack(language, topic)
    assert pack(language, topic).keys() <= pack("en", topic).keys()


@pytest.mark.parametrize("topic", ["contracts", "countries", "law"])
@pytest.mark.parametrize("language", pack_languages())
def test_some_topics_need_every_entry(language, topic):
    assert pack(language, topic).keys() == pack("en", topic).keys()


def test_a_new_folder_is_a_new_language(tmp_path, monkeypatch):
    shutil.copytree(resources_folder() / "languages" / "de", tmp_path / "languages" / "nl")
    monkeypatch.setattr(language_packs, "resources_folder", lambda: tmp_path)
    assert pack_languages.__wrapped__() == ("nl",)
