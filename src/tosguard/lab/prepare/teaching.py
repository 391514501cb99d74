"""The built-in encoder's answers for the categories that no source labels."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from tosguard.core.categories import EXPERTS_NINE, categories
from tosguard.core.folders import resources_folder
from tosguard.engines.encoder import Encoder
from tosguard.lab.data import read_rows
from tosguard.lab.encoder.examples import CONTEXT_FIELDS, clause_of, contracts_in_context
from tosguard.lab.encoder.targets import Row
from tosguard.lab.prepare.labelled import Say

_SAID_EVERY = 1000  # sentences


def unlabelled_categories(rows: Sequence[Row]) -> list[str]:
    judged = {key for row in rows for key in EXPERTS_NINE if key not in row.get("unlabelled", ())}
    return [key for key in categories() if key not in judged]


def written_rows(languages: Collection[str]) -> Iterator[Row]:
    """The project's own clauses, since platforms' terms say little of deposits, fines or notice
    periods. Only their categories: they are too few to learn harm or key facts from."""
    for path in sorted((resources_folder() / "training").glob("*_clauses.jsonl")):
        for row in read_rows(path, "text"):
            if "unfair" not in row or row.get("language", "en") not in languages:
                continue
            # An everyday clause that is fair in one of the nine may not be so to the experts.
            everyday = "facts" in row
            unlabelled = [
                key
                for key in categories()
                if (key in EXPERTS_NINE) == everyday and key not in row["unfair"]
            ]
            kept = ("source", "language", "text", *CONTEXT_FIELDS, "unfair", "doubtful")
            yield {key: row[key] for key in kept if key in row} | {"unlabelled": unlabelled}


def teach(
    teacher: Encoder, wanted: Sequence[str], train: Sequence[Row], written: Sequence[Row], say: Say
) -> None:
    """Adds `taught` to the rows. A contract is read whole, as in a check, with its headings."""
    documents = [[(e.row, e.clause) for e in each] for each in contracts_in_context(train)]
    open_rows = [row for row in written if set(row["unlabelled"]) - set(EXPERTS_NINE)]
    documents.append([(row, clause_of(row)) for row in open_rows])
    done, total = 0, sum(map(len, documents))
    say(f"The built-in encoder reads {total:,} sentences, to teach {', '.join(wanted)}.")
    labels = teacher.manifest.labels
    for document in filter(None, documents):
        confidence = teacher.score([clause for _, clause in document]).confidence
        for (row, _), own in zip(document, confidence.tolist(), strict=True):
            row["taught"] = {
                key: round(value, 2)
                for key, value in zip(labels, own, strict=True)
                if key in wanted and (key not in EXPERTS_NINE or key in row["unlabelled"])
            }
        before, done = done, done + len(document)
        if before // _SAID_EVERY < done // _SAID_EVERY and done < total:
            say(f"It has read {done / total:.0%}.")
