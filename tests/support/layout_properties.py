"""What must hold for any lines on any pages. Shared by the property test and the fuzzer."""

import pickle
import re
from collections import Counter

import numpy as np

from tosguard.reading.layout.assembly import assemble
from tosguard.reading.layout.page import Line, Page, Stroke, Tool, cleaned

WORDS = [
    *("we", "may", "close", "The", "KILN", "fee.", "for:", "or;", "non-", "(a)", "(b)", "4.2", "7"),
    *(
        "•",
        "-",
        "Page",
        "ﬁre",
        "e\u0301",
        "\u200b",
        "so\u00ad",
        "\ud83d\udd25",
        "\ud83d",
        "\uf0b7",
        "²",
    ),
]
SIZE = 600


def pages_from(choose):
    """`choose(low, high)` gives each whole number that is needed."""
    pages = []
    for _ in range(choose(1, 4)):
        lines = []
        for order in range(choose(0, 25)):
            words = [WORDS[choose(0, len(WORDS) - 1)] for _ in range(choose(1, 8))]
            # Only in the margins may a line be dropped; elsewhere it carries a mark of its own.
            baseline = 6 * choose(0, SIZE // 6)
            angle = 90 * max(0, choose(-12, 3))
            if not angle and 0.25 * SIZE < baseline < 0.75 * SIZE:
                words.insert(choose(0, len(words)), f"m{len(pages) + 1}x{order}x")
            text, size = " ".join(words), (10, 10, 10, 2, 24)[choose(0, 4)]
            widths = [size * (choose(1, 12) / 4 if each == " " else 0.5) for each in text]
            edges = np.cumsum([20 * choose(0, 25), *widths], dtype=float)
            line = Line(text, edges, edges[0], edges[-1], baseline, size, angle, order)
            lines.append(cleaned(line))
        strokes = [  # in the margin too
            Stroke(x, y, x + choose(0, 60), y + 6, 0, Tool.SELECTION)
            for x, y in ((choose(0, SIZE), choose(0, SIZE // 5)) for _ in range(choose(0, 9)))
        ]
        pages.append(Page(SIZE, SIZE, tuple(filter(None, lines)), strokes=tuple(strokes)))
    return pages


def check_layout(pages):
    found = pickle.loads(pickle.dumps(assemble(pages)))
    text, starts, geometry = found.text, found.pages.starts, found.pages.geometry
    text.encode()
    assert all(cell == " ".join(cell.split()) != "" for cell in re.split("\n\n|\t", text) if text)
    assert len(starts) == len(pages)
    assert list(starts) == sorted(starts)
    assert starts[-1] <= len(text) == len(geometry.places)
    assert all(0 <= start < end <= len(text) for start, end in found.headings)

    mark = re.compile(r"m(\d)x\d+x")
    printed = " ".join(line.text for page in pages for line in page.lines)
    assert Counter(m[0] for m in mark.finditer(text)) == Counter(
        m[0] for m in mark.finditer(printed)
    )
    for match in mark.finditer(text):
        (place,) = geometry.rectangles(*match.span())
        assert place.page == int(match[1])
        assert 0 <= place.left <= place.right <= 1
        assert 0 <= place.top < place.bottom <= 1
