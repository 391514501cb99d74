"""The rules for what is bundled. Nothing is built here."""

import re
import shutil
import subprocess
from importlib import metadata

import pytest
from steps import contents, licensing, linux
from steps.common import PROJECT, Stop

from tosguard.core.licences import Component, of_package, third_party
from tosguard.core.translation import translations


@pytest.mark.parametrize(
    ("place", "wanted"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        *((f"PySide6/Qt/translations/qtbase_{c}.qm", True) for c in translations() if c != "en"),
        ("tosguard/resources/translations/pl.po", True),
        ("llama_cpp/lib/libggml-vulkan.so", True),
        ("PySide6\\translations\\qtbase_da.qm", False),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("vulkan-1.dll", False),
        ("tosguard/resources/training/written_clauses.jsonl", False),
        ("tosguard-1.dist-info/direct_url.json", False),
    ],
)
def test_what_is_left_out(place, wanted):
    assert bool(contents.wanted([(place, "", "DATA")])) == wanted


def test_new_copyleft_or_a_missing_text_stops_the_build():
    with pytest.raises(Stop, match="AGPL"):
        licensing.reviewed(Component("newcomer", "1", "AGPL-3.0-only", "its text"))
    with pytest.raises(Stop, match="without a licence text"):
        licensing.reviewed(Component("newcomer", "1", "MIT", ""))


def test_qt_comes_with_the_texts_that_its_licence_asks_for():
    qt = licensing.reviewed(of_package(metadata.distribution("pyside6-essentials")))
    for words in ("GNU LESSER GENERAL PUBLIC LICENSE", "GNU GENERAL PUBLIC LICENSE", "source code"):
        assert words in qt.text


def test_every_package_that_the_product_needs_has_a_licence_that_may_be_bundled():
    for requirement in PROJECT["dependencies"]:
        package = metadata.distribution(re.split(r"[^\w.-]", requirement)[0])
        assert licensing.reviewed(of_package(package)).text


def test_an_installation_from_source_lists_what_the_product_needs_and_no_more():
    texts = {component.name.lower(): component.text for component in third_party()}
    assert "Redistribution" in texts["numpy"] and "lxml" in texts
    assert not {"torch", "pytest", "tosguard"} & set(texts)


@pytest.mark.parametrize(
    ("suffix", "validator"),
    [
        (".desktop", ["desktop-file-validate"]),
        (".xml", ["appstreamcli", "validate", "--no-net"]),
    ],
)
def test_the_desktops_files_are_valid(tmp_path, suffix, validator):
    if not shutil.which(validator[0]):
        pytest.skip(f"needs {validator[0]}")
    [(place, content)] = [each for each in linux.desktop_files().items() if suffix in each[0]]
    file = tmp_path / place.rpartition("/")[2]
    file.write_bytes(content)
    subprocess.run([*validator, file], check=True)
