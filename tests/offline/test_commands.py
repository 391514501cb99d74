"""No command but a model's download reaches for the network, and nor does the window."""

import argparse
import json
import shlex
import shutil
import time
from pathlib import Path

import psutil
import pytest
from support.contract_texts import ARBITRATION, CONTRACT, HARMLESS, LIABILITY, TERMINATION
from support.library_cases import judged, saved
from support.public_sources import write_claudette
from support.random_llms import random_llm

from tosguard.cli import main
from tosguard.core.casework import CONFIRMED
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.progress import ignore_progress
from tosguard.core.settings import save_setting
from tosguard.jobs.model_tasks import import_model
from tosguard.kinds.terms.llm.prompts import built_in_subjects
from tosguard.library.listing import count_entries

TESTS = Path(__file__).parents[1]
SAMPLES = TESTS.parent / "packaging" / "samples"
# A page that asks for a picture, a style sheet and a script; none may be fetched.
WEB_PAGE = (
    '<link rel="stylesheet" href="http://192.0.2.1/a.css"><script src="http://192.0.2.1/a.js">'
    f'</script><img src="http://192.0.2.1/a.png"><p>{CONTRACT}'
)
# For each command, the arguments of each run.
COMMANDS = {
    "check": [
        "terms.pdf scan.png terms.html --save --format pdf --output reports/",
        "terms.pdf --mode thorough --explain --output report.docx",
    ],
    "compare": ["terms.pdf terms.html --output changes.html"],
    "ask": ["terms.pdf 'Can I cancel my subscription?'"],
    "library list": [""],
    "library search": ["arbitration"],
    "library show": ["1 --format html"],
    "library edit": ["1 --company Fernway"],
    "library tag": ["1 --add food"],
    "library review": ["1 --quote 'not liable' --decision confirm"],
    "library reviewer": ["Ola"],
    "library history": ["1"],
    "library changes": ["2"],
    "library delete": ["1"],
    "library export": ["cases.tosguard"],
    "library import": [shlex.quote(str(TESTS / "library/format-1/cases.tosguard"))],
    "library conflicts": [""],
    "library resolve": ["mine --all"],
    "library folders": [""],
    "library report": ["--output all.pdf"],
    "library letter": ["1"],
    "library sender": ["--name Fairway"],
    "library reviews": [""],
    "library similar": [shlex.quote(TERMINATION)],
    "library recheck": [""],
    "categories list": [""],
    "categories add": ["Fees 'A clause that lets the company raise its fees.'"],
    "categories remove": ["Renewal"],
    "models list": [""],
    "models import": ["noise.gguf --name again"],
    "models export": ["noise stick"],
    "models convert": ["llama --output converted.gguf"],
    "models verify": [""],
    "models test": ["noise"],
    "models remove": ["noise"],
    "doctor": [""],
    "lab train": ["--base bert --data data --epochs 1 --export encoder"],
    "lab prepare": ["sources --output prepared --no-teaching"],
    "lab tune-llm": ["--base llama --data data --max-steps 1 --output adapter.gguf"],
    "lab evaluate": ["--data data"],
    "lab evaluate-llm": ["--data data"],
}
ON_REAL_DATA = (
    "refit train-privacy compare-privacy train-dpa evaluate-details evaluate-kinds "
    "evaluate-names evaluate-sentences reproduce tabulate fit-asking evaluate-asking"
)
LEFT_OUT = {
    **{
        f"lab {step}": "it needs whole labelled data sets, or results on them"
        for step in ON_REAL_DATA.split()
    },
    "models get": "it is the download",
    "lab export": "`lab train --export` runs it",
    "lab benchmark": "it downloads its reference model by name, and takes minutes",
    "lab benchmark-llm": "it asks llama.cpp's own server on this computer, which is not installed",
    "lab compare-devices": "it needs a GPU; on the processor it is `check`",
}


def commands_of(parser, words=()):
    groups = [a for a in parser._actions if isinstance(a, argparse._SubParsersAction)]
    if not groups:
        yield " ".join(words)
    for name, command in groups[0].choices.items() if groups else ():
        yield from commands_of(command, (*words, name))


def write_small_bert(folder):
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    words = PreTrainedTokenizerFast(
        tokenizer_file=str(shipped_encoder_folder() / "tokenizer.json"), pad_token="[PAD]"
    )
    words.save_pretrained(folder / "bert")
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    BertModel(BertConfig(vocab_size=len(words), num_hidden_layers=1, **sizes)).save_pretrained(
        folder / "bert"
    )


def write_labelled_data(folder):
    (folder / "data").mkdir()
    labels = {TERMINATION: ["unilateral_termination"], ARBITRATION: ["arbitration"], HARMLESS: []}
    labels[LIABILITY] = []  # a false alarm, so that a language model is also asked about a fair one
    for split in ("train", "validation", "test"):
        rows = (
            {"source": "tiny", "document": name, "service": name, "unfair": unfair}
            | {"text": f"{name}: {text}"}
            for name in (f"{tree} {split}" for tree in ("Ash", "Birch", "Cedar"))
            for text, unfair in labels.items()
        )
        (folder / "data" / f"{split}.jsonl").write_text("\n".join(map(json.dumps, rows)))


@pytest.fixture
def desk(tracer, tmp_path):
    """Documents, a language model, and a library with a reviewed contract."""
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    (tmp_path / "terms.html").write_text(WEB_PAGE)
    model = random_llm(tmp_path / "noise.gguf", context=8192)
    import_model(model, on_progress=ignore_progress)
    judged(saved(), ARBITRATION, CONFIRMED)
    return tmp_path


def test_no_command_is_forgotten():
    assert set(commands_of(main._parser(main._COMMANDS))) == {*COMMANDS, *LEFT_OUT}


@pytest.mark.parametrize(
    ("command", "arguments"), [(name, each) for name, lines in COMMANDS.items() for each in lines]
)
def test_a_command_stays_offline(tracer, desk, command, arguments):
    if command.startswith("lab"):
        if tracer.frozen:
            pytest.skip("the frozen build has no lab")
        write_labelled_data(desk)
        write_claudette(desk / "sources", "Tinder", "Vimeo", "eBay")
        if "--base bert" in arguments:
            write_small_bert(desk)
        elif "--base llama" in arguments:
            from support.checkpoints import write_checkpoint

            answers = ["none", "yes", "no", *(s.label for s in built_in_subjects().values())]
            write_checkpoint(desk / "llama", words=[f" {word}" for word in answers])
    elif command == "models convert":
        from support.checkpoints import write_checkpoint

        write_checkpoint(desk / "llama")
    elif command == "library changes":
        saved(CONTRACT.replace(ARBITRATION, ""))
        main.main(["library", "edit", "2", "--supersedes", "1"])
    elif command == "categories remove":
        main.main(["categories", "add", "Renewal", "A clause that renews the contract by itself."])
    assert tracer.run(*tracer.tosguard, *command.split(), *shlex.split(arguments)) == []


@pytest.mark.parametrize("brought", ["files", "folder"])
def test_the_window_stays_offline(tracer, desk, brought):
    save_setting("llm", "noise")
    save_setting("mode", "thorough")
    (desk / "folder").mkdir()
    for name in ("terms.pdf", "terms.html"):
        shutil.copy(desk / name, desk / "folder")
    paths = ["folder"] if brought == "folder" else ["terms.html", "terms.pdf"]
    with tracer.start(*tracer.tosguard, *paths) as process:
        strace = psutil.Process(process.pid)

        def work_done():
            return sum(sum(p.cpu_times()[:2]) for p in strace.children(recursive=True))

        try:
            before = -1.0
            # Until the language model has been loaded, and everything has come to rest.
            while "libllama" not in tracer.calls() or work_done() - before > 0.02:
                assert process.poll() is None, process.stdout.read()
                before = work_done()
                time.sleep(3)
        finally:
            for child in strace.children() if process.poll() is None else ():
                child.kill()
    assert tracer.attempts() == []
    assert count_entries() == (3 if brought == "folder" else 1)
