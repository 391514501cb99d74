"""Fuzzes the text readers with atheris, outside CI.

    python tests/fuzz/fuzz_reading.py cleaning|clauses|files -max_total_time=60

Whatever it finds belongs in tests/reading/ as a test.
"""

import sys
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1]))
with atheris.instrument_imports(include=["tosguard"]):
    # The readers are imported lazily, which would be too late to be instrumented.
    from support.reading_rules import check_cleaning, check_reading
    from support.text_reading import odt_file, word_file

    import tosguard.reading.docx
    import tosguard.reading.mail
    import tosguard.reading.odt
    import tosguard.reading.rtf  # noqa: F401

# Random bytes seldom spell a list or a tag, so the input picks from these too.
PROSE = (
    "we |liable for|the|and |or |Inc.|Art.|U.S.|clause |You |Acme may |WE |non-|\u00ad|. |.|: |:|; "
    "|, |(|)|(a) |(b) |(i) |(ii)|a. |1. |2. |3.1 |3.2|• |- |\n|\n\n|\n  |\t| |”|?|[1]|> |İ|ß|²|。"
    "|a line that is long enough to have been wrapped at the margin "
)
MARKUP = {
    "<html>": "<p>|<ol type=i start=9>|</ol>|<li>|<li value=0>|<ul>|<table>|<tr>|<td>|</td>|<h2>"
    "|<br>|<pre>|<a href>|<nav>|<sup>|<button>|<div class='cookie menu'>|</div>|<iframe>|&#0;",
    "# T\n": "**|*|1. |   |[a](b/)|<b>|<x>|```|\\|---\n|## ",
    "{\\rtf1 ": "{|}|\\par |\\u-10179?|\\uc0|\\'e9|{\\*\\footnote |{\\listtext |\\cell|\\row"
    "|\\intbl|\\pard|\\ansicpg|\\fcharset128|\\bin|\\v |\\ilvl|-|0|{\\footer ",
    "MIME-Version: 1.0\n": "Content-Type: |multipart/mixed; boundary=b\n|multipart/alternative|--b"
    "|text/html|; charset=|utf-16|Content-Transfer-Encoding: base64\n|Subject: |=?utf-8?q?|?=|To: "
    '|Content-Disposition: attachment|; filename*=|message/rfc822|"',
}
WRAPPERS = [
    *(lambda text, start=start: f"{start}{text}}}".encode() for start in MARKUP),
    lambda text: word_file(f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"),
    lambda text: odt_file(f"<text:h>{text}</text:h>"),
]


def spelt(data, pieces):
    choices = pieces.split("|")
    return "".join(choices[byte % len(choices)] if byte > 31 else chr(byte + 64) for byte in data)


def cleaning(data):
    check_cleaning(atheris.FuzzedDataProvider(data).ConsumeUnicode(len(data)))


def clauses(data):
    text = spelt(data, PROSE)
    check_cleaning(text)
    check_reading(text)


def files(data):
    kind = data[0] % (len(WRAPPERS) + 1) if data else 0
    if kind == len(WRAPPERS):
        check_reading(b"text " + data[1:])
    else:
        markup = [*MARKUP.values(), "", ""][kind]
        check_reading(WRAPPERS[kind](spelt(data[1:], f"{markup}|{markup}|{PROSE}")))


if __name__ == "__main__":
    target = {"cleaning": cleaning, "clauses": clauses, "files": files}[sys.argv.pop(1)]
    atheris.Setup(sys.argv, target)
    atheris.Fuzz()
