"""A base encoder as it comes, further pre-trained, fine-tuned, or both. Each is trained once."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from pathlib import Path

from tosguard.core.files import sha256_of, write_whole
from tosguard.lab.bench import leaks
from tosguard.lab.bench.encoders import encoder_answers
from tosguard.lab.bench.exam import Answers
from tosguard.lab.bench.settings import Chosen
from tosguard.lab.bench.terms_task import TermsTask, as_row, texts_of

AS_IT_COMES, PRETRAINED, FINE_TUNED, BOTH = "as-is", "pretrained", "fine-tuned", "both"
_SAID = {
    AS_IT_COMES: "as it comes",
    PRETRAINED: "further pre-trained",
    FINE_TUNED: "fine-tuned",
    BOTH: "further pre-trained and fine-tuned",
}


@dataclass(frozen=True)
class Staged:
    source: str  # a folder, or a name on the hub
    key: object  # stands for its weights
    name: str
    training_seconds: float = 0.0
    notes: tuple[str, ...] = ()


def base_model(source: str) -> Staged:
    folder = Path(source)
    if not folder.is_dir():
        return Staged(source, source, source)
    files = sorted(file for file in folder.iterdir() if file.is_file())
    return Staged(source, [sha256_of(file) for file in files], folder.resolve().name)


def _checked(task: TermsTask, base: Staged) -> Staged:
    """A folder that `lab train` wrote has seen labels before."""
    from tosguard.lab.encoder.train import RECORD_FILE

    record = Path(base.source) / RECORD_FILE
    if not record.is_file():
        return base
    trained = json.loads(record.read_bytes()).get("contracts")
    return replace(base, notes=leaks.check_unseen(base.name, trained, task.scored))


def _data_folder(task: TermsTask) -> Path:
    """The lessons in the form that `lab train` and `lab export` read."""

    def write(folder: Path) -> None:
        for split, part in (("train", task.lessons.train), ("validation", task.lessons.tuning)):
            lines = "\n".join(json.dumps(as_row(each)) for each in part)
            write_whole(folder / f"{split}.jsonl", lines.encode())

    return task.store.made(["data", task.lessons.data_hash], write)[0]


def _trained(task: TermsTask, start: Staged, step: str, epochs: int) -> Staged:
    from tosguard.lab.bench.torch_steps import pretrain
    from tosguard.lab.encoder.train import Recipe, train

    seed, language = task.settings.seed, task.settings.language

    def make(folder: Path) -> None:
        task.store.say(f"{start.name} is being {_SAID[step]}.")
        if step == PRETRAINED:
            pretrain(start.source, texts_of(task.lessons.train), epochs, seed, folder)
        else:
            recipe = Recipe(start.source, epochs, seed=seed, languages=(language,))
            train(recipe, _data_folder(task), folder, task.store.say)

    key = [step, start.key, task.lessons.data_hash, epochs, seed]
    folder, seconds = task.store.made(key, make)
    seconds += start.training_seconds
    return replace(start, source=str(folder), key=key, training_seconds=seconds)


def staged(task: TermsTask, chosen: Chosen) -> Staged:
    model, stage = _checked(task, base_model(chosen["base"] or task.settings.base)), chosen["stage"]
    for step in (PRETRAINED, FINE_TUNED):
        if stage in (step, BOTH):
            model = _trained(task, model, step, int(chosen["epochs"]))
    return replace(model, name=f"{model.name} ({_SAID[stage]})")


def fine_tuned(task: TermsTask, chosen: Chosen) -> Answers:
    """Trained, exported and read as the shipped encoder is."""
    from tosguard.lab.encoder.export import export

    model = staged(task, chosen)
    folder, seconds = task.store.made(
        ["exported", model.key],
        lambda output: export(Path(model.source), _data_folder(task), output, task.store.say),
    )
    answers = encoder_answers(task, folder, chosen)
    facts = {**answers.facts, **task.lessons.facts}
    facts["training_seconds"] = model.training_seconds + seconds
    return replace(answers, model=model.name, facts=facts, notes=model.notes)
