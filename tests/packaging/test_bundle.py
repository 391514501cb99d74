"""The rules for what is bundled. Nothing is built here."""

import json
import re
import shutil
import subprocess
import sys
from importlib import metadata

import pytest
from steps import contents, licensing, linux, macos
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
        ("api-ms-win-crt-math-l1-1-0.dll", False),
        ("vcruntime140.dll", True),
        ("tosguard/resources/training/written_clauses.jsonl", False),
        ("tosguard-1.dist-info/direct_url.json", False),
    ],
)
def test_what_is_left_out(place, wanted):
    assert bool(contents.wanted([(place, "", "DATA")])) == wanted


def test_a_wheel_for_a_newer_macos_than_the_stated_one_stops_the_build(tmp_path):
    (about := tmp_path / "lib/python3.14/site-packages/newcomer-1.dist-info").mkdir(parents=True)
    (about / "WHEEL").write_text("Tag: py3-none-macosx_11_0_arm64\nTag: py3-none-macosx_26_0_arm64")
    macos.require_oldest_macos(tmp_path)
    (about / "WHEEL").write_text("Tag: py3-none-macosx_26_0_arm64")
    with pytest.raises(Stop, match="newcomer-1 needs a newer macOS"):
        macos.require_oldest_macos(tmp_path)


def test_new_copyleft_or_a_missing_text_stops_the_build():
    with pytest.raises(Stop, match="AGPL"):
        licensing.reviewed(Component("newcomer", "1", "AGPL-3.0-only", "its text"))
    with pytest.raises(Stop, match="without a licence text"):
        licensing.reviewed(Component("newcomer", "1", "MIT", ""))


def test_conda_forges_python_and_its_libraries_come_with_their_licences(tmp_path, monkeypatch):
    package = tmp_path / "pkgs" / "openssl"
    record = {"name": "openssl", "version": "3.5", "license": "Apache-2.0"}
    record |= {"files": ["Library/bin/libssl-3-x64.dll"], "extracted_package_dir": str(package)}
    files = {
        tmp_path / "conda-meta/openssl.json": json.dumps(record),
        tmp_path / "LICENSE_PYTHON.txt": "Python's text",
        package / "info/licenses/LICENSE.txt": "OpenSSL's text",
    }
    for file, text in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr("sysconfig.get_path", lambda name: str(tmp_path / "Lib"))
    monkeypatch.setattr(metadata, "distributions", list)
    monkeypatch.setattr(
        metadata, "distribution", lambda _, real=metadata.distribution: real("spdx")
    )
    monkeypatch.setattr(licensing, "of_package", lambda _: Component("other", "1", "MIT", "text"))
    bundled = [("libssl-3-x64.dll", str(tmp_path / record["files"][0]), "BINARY")]
    texts = {component.name: component.text for component in licensing.components(bundled)}
    assert (texts["Python"], texts["openssl"]) == ("Python's text", "OpenSSL's text")
    assert any("CLDR" in name for name in texts)
    for name, file in zip(("openssl", "Python"), reversed(files), strict=False):
        file.unlink()
        with pytest.raises(Stop, match=f"{name} comes without a licence text"):
            licensing.components(bundled)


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
    assert "UNICODE LICENSE V3" in texts["unicode cldr (names of countries)"]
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
