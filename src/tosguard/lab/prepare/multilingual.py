"""The same services' terms in four languages: a file of sentences, and one of tags, for each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from tosguard.lab.data import EXPERTS_TAGS
from tosguard.lab.encoder.targets import Row
from tosguard.lab.prepare.files import damaged, lines_beside, sentences_in, text_in
from tosguard.lab.prepare.labelled import Labelled, Say

_BY_TAG = {
    f"{tag}{level}": (key, level) for tag, key in EXPERTS_TAGS.items() for level in (1, 2, 3)
}
_FAIR_LEVEL = 1


def _row(text: str, tags: str, place: str) -> Row:
    if unknown := set(tags.split()) - _BY_TAG.keys():
        raise damaged(f"{place} has the unknown tag {min(unknown)[:20]!r}")
    levels = dict(sorted(_BY_TAG[tag] for tag in tags.split()))  # the highest stays
    unfair = [key for key, level in levels.items() if level > _FAIR_LEVEL]
    return {"text": text.strip(), "unfair": unfair} | ({"levels": levels} if levels else {})


def read_multilingual(files: Sequence[Path], say: Say) -> Iterator[Labelled]:
    """Only the originals, and not the machine translations beside them."""
    for path in files:
        if not path.match("sentences/??/original/*.txt"):
            continue
        corpus, language = path.parents[3], path.parents[1].name
        tags = corpus / "tags" / language / "original" / path.name
        if not tags.is_file():
            raise damaged(f"{path} has no tags in {tags.parent}")
        sentences = sentences_in(path)
        lines = enumerate(zip(sentences, lines_beside(tags, sentences), strict=True), 1)
        rows = [_row(text, own, f"Line {number} of {tags}") for number, (text, own) in lines]
        whole = corpus / "original_xml" / language / f"{path.stem}.xml"
        tagged = text_in(whole) if whole.is_file() else None
        yield Labelled("multilingual", corpus, rows, path.stem, language, tagged=tagged)
