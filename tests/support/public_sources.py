"""Sentences of our own, in the layouts and formats of the public sources."""

import csv

from support.tiny_encoders import write_lines

# The text, cut into tokens, and CLAUDETTE's tags.
SENTENCES = [
    ("we may close your account -lrb- the `` account '' -rrb- at any time .", ["ter"]),
    ("our desk does n't open on sundays , and it 's closed in august .", []),
    ("every dispute goes to binding arbitration under the law of delaware .", ["a", "law"]),
    ("for each late payment you must pay a contractual penalty of $ 150 .", []),
]
TAGS = ["A", "CH", "CR", "J", "LAW", "LTD", "PINC", "TER", "USE"]
LEXGLUE_NAMES = {"ter": "Unilateral termination", "a": "Arbitration", "law": "Choice of law"}
BANNED = "Wpłacona zaliczka nie podlega zwrotowi; także gdy zajęcia się nie odbędą."


def write_text(path, lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def write_table(path, rows, delimiter=","):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter, lineterminator="\n").writerows(rows)


def write_claudette(folder, *names):
    for name in names:
        write_text(folder / "Sentences" / f"{name}.txt", [f"{text} " for text, _ in SENTENCES])
        for tag in set(TAGS) - {"PINC"}:
            marks = [1 if tag.lower() in tags else -1 for _, tags in SENTENCES]
            write_text(folder / f"Labels_{tag}" / f"{name}.txt", marks)


def write_lexglue(path, **splits):
    rows = [
        {"company": name, "release_year": "-", "labels": [LEXGLUE_NAMES[tag] for tag in tags]}
        | {"text": f"{text} \n", "data_type": split}
        for name, split in splits.items()
        for text, tags in SENTENCES
    ]
    write_lines(path, rows)


def write_multilingual(folder, *names):
    texts = ["Wir dürfen jederzeit kündigen.", "Es gilt das Recht Ihres Wohnorts.", "Grüße."]
    for name in names:
        for part, lines in (("sentences", texts), ("tags", ["ter3 ter2 pinc2 ", "law1 ", ""])):
            write_text(folder / "corpus" / part / "de" / "original" / f"{name}.txt", lines)
            write_text(
                folder / "corpus" / part / "en" / "translated_from_de" / f"{name}.txt", lines
            )
        whole = [f"<ter3>{texts[0]}</ter3> <law1>{texts[1]}</law1>", texts[2]]
        write_text(folder / "corpus" / "original_xml" / "de" / f"{name}.xml", whole)


def write_tos100(path, *names):
    rows = [
        [7, *(int(tag.lower() in tags) for tag in TAGS), name, 2, int(bool(tags)), text, "[1, 0]"]
        for name in names
        for text, tags in SENTENCES
    ]
    columns = ["Unnamed: 0", *TAGS, "document", "document_ID", "label", "text", "TER_targets"]
    write_table(path, [columns, *rows])


def write_coarse(path, texts_and_labels):
    columns = ["FAIR", "REMOVE_CONTENT", "UNBALANCED_DELECRATION", "TERMINATE_CONTRACT", "OTHER"]
    rows = [[text, *(int(n == own) for n in range(5)), own] for text, own in texts_and_labels]
    write_table(path, [["text", *columns, "label"], *rows])


def write_register(path):
    columns = ["Nr", "Strony", "Postanowienie wzorca umowy uznane za niedozwolone", "Branża"]
    write_table(path, [columns, [1, "Szkoła Tańca", f"„{BANNED}&quot;", "EDUKACJA"]], ";")
