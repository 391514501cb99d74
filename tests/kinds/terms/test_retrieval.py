import pytest
from support.reports import report_of

from tosguard.core.document import Clause, Document
from tosguard.kinds.terms.retrieval import relevant_clauses

LINES = [
    "Cancellation and refunds",
    "You may terminate this agreement by giving one month's notice.",
    "We may suspend any member at any time.",
    "No refunds.",
    "We may amend the fees each January.",
    "Members must be 16 or older.",
    "Disputes are heard by the courts of Lisbon.",
    "We disclose your personal information to advertisers.",
    "We store personal information for two years.",
    "Lockers are emptied every night at our club in France.",
]


def found(question, lines=LINES):
    text = "\n".join(lines)
    clauses = tuple(Clause(text.rindex(line), text.rindex(line) + len(line)) for line in lines)
    report = report_of(Document("", text, clauses))
    return [text[clause.start : clause.end] for clause in relevant_clauses(report, question)]


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("Can I cancel at any time?", 1),
        ("Could they kick me out?", 2),
        ("Will I get my money back?", 3),
        ("What if I change my mind?", 3),
        ("Can the price go up?", 4),
        ("How old must my daughter be?", 5),
        ("Where can I sue?", 6),
        ("Do they sell my data?", 7),
        ("When is my LOCKER emptied?", 9),
    ],
)
def test_everyday_words_find_the_legal_ones(question, line):
    assert found(question)[0] == LINES[line]
    assert LINES[0] not in found(question)


@pytest.mark.parametrize(
    "question", ["Can I bring my dog?", "What is the capital of France?", "Can I?", "?!", "😀"]
)
def test_an_unrelated_question_finds_nothing(question):
    assert found(question) == []


def test_a_document_without_clauses_has_no_answer():
    assert found("Can I cancel?", []) == []
