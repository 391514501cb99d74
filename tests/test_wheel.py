import os
import subprocess
import sys
import zipfile
from pathlib import Path

from support.contract_texts import ARBITRATION, CONTRACT, flagged_pairs, json_lines, run_tosguard

from tosguard.catalogue.entries import entry_named
from tosguard.core.files import sha256_of


def test_the_wheel_checks_a_contract_from_any_folder(tmp_path):
    root, installed = Path(__file__).parents[1], tmp_path / "installed"
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=root, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    options = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(installed)}}

    [report] = json_lines(run_tosguard("check", "-", "--format=json", input=CONTRACT, **options))
    assert ("arbitration", ARBITRATION) in flagged_pairs(report)
    in_german = run_tosguard("check", "-", "--report-language=de", input=CONTRACT, **options)
    assert "Schieds" in in_german.stdout

    # git ignores other .gguf files, and the wheel leaves out whatever git ignores.
    adapter = entry_named("SmolLM2-tuned").adapter
    assert sha256_of(installed / "tosguard" / "models" / "llm" / adapter.file) == adapter.sha256

    # It was the wheel's own model that ran, not the checkout's.
    (installed / "tosguard" / "models" / "weights.bin").unlink()
    assert run_tosguard("check", "-", input=CONTRACT, **options).returncode == 4
