import pytest
from support.reports import report_of

from tosguard.core.categories import categories
from tosguard.core.document import Clause, Document
from tosguard.core.llm_records import Fusion
from tosguard.core.probe import ProbeResult
from tosguard.core.report import Vote
from tosguard.core.sensitivity import with_findings
from tosguard.engines.windows import ClauseText
from tosguard.kinds.terms.llm.remit import Passages
from tosguard.kinds.terms.llm.second_opinion import Judge, Panel
from tosguard.kinds.terms.llm.strategies import Pair
from tosguard.kinds.terms.quick import Candidate

LINES = ["This clause was flagged.", "This one is borderline.", "This is only shortlisted."]
TEXT = "\n".join(LINES)
DOCUMENT = Document("", TEXT, tuple(Clause(TEXT.index(t), TEXT.index(t) + len(t)) for t in LINES))
CATEGORY = categories()["arbitration"]
SHORTLIST = [
    Candidate(clause, CATEGORY, Vote("encoder", score, status == "flagged"), status, tier)
    for clause, score, status, tier in zip(
        DOCUMENT.clauses,
        (0.9, 0.3, 0.02),
        ("flagged", "borderline", None),
        ("strict", "cautious", "shortlist"),
        strict=True,
    )
]
UNTESTED = Judge("new")
FAILED = Judge("poor", ProbeResult("poor", 10, 10, 10, 9, 1, "cpu"))
PASSED = Judge("good", ProbeResult("good", 10, 9, 10, 1, 1, "cpu"))


def voted(*opinions, fusion=None):
    panel = Panel(Passages(DOCUMENT), [judge for judge, _ in opinions], "majority", fusion)
    for seat, (_, score) in enumerate(opinions):
        for line in LINES:
            panel.record(seat, 0, Pair(ClauseText(line), CATEGORY.id), score)
    return panel


def statuses(panel):
    blank = report_of(DOCUMENT, _categories=(CATEGORY,))
    report = with_findings(blank, panel.beside_encoder(SHORTLIST), "balanced")
    return [finding.status for finding in report.findings]


@pytest.mark.parametrize("judge", [UNTESTED, FAILED])
@pytest.mark.parametrize("score", [0.0, 1.0])
def test_an_unmeasured_model_changes_nothing_but_is_shown(judge, score):
    panel = voted((judge, score))
    assert statuses(panel) == ["flagged", "borderline"]
    finding = panel.beside_encoder(SHORTLIST)[0]
    assert finding.confidence == 0.9
    assert finding.votes[1] == Vote("llm", score, bool(score), judge.name, judge.reliability)
    assert panel.worth_asking(SHORTLIST) == SHORTLIST[:2]


def test_a_model_that_passed_can_point_at_a_clause_but_not_flag_or_clear_it():
    assert voted((PASSED, 1.0)).worth_asking(SHORTLIST) == SHORTLIST
    assert statuses(voted((PASSED, 1.0))) == ["flagged", "borderline", "borderline"]
    assert statuses(voted((PASSED, 0.0), (FAILED, 1.0), (UNTESTED, 1.0))) == [
        "flagged",
        "borderline",
    ]


def test_a_fusion_flags_more_and_never_less():
    fusion = Fusion(encoder_weight=1, llm_weight=1, intercept=0, threshold=0.5)
    assert statuses(voted((UNTESTED, 0.9), fusion=fusion)) == ["flagged", "flagged"]
    assert statuses(voted((UNTESTED, 0.0), fusion=fusion)) == ["flagged", "borderline"]


def test_alone_the_majority_flags_and_an_outvoted_yes_is_borderline():
    def found(*opinions):
        return {(f.status, len(f.votes)) for f in voted(*opinions).alone([CATEGORY])}

    assert found((PASSED, 0.9), (FAILED, 0.8), (UNTESTED, 0.1)) == {("flagged", 3)}
    assert found((PASSED, 0.9), (FAILED, 0.1), (UNTESTED, 0.1)) == {("borderline", 3)}
    assert found((PASSED, 0.1)) == set()


def test_what_rests_on_an_unproven_model_alone_says_so():
    assert not voted((PASSED, 0)).doubts_without_encoder([[0]])
    assert voted((UNTESTED, 0)).doubts_without_encoder([[0]])[0].code == "unproven_model"
    assert voted((FAILED, 0)).custom_status([0]) == "borderline"
    assert voted((UNTESTED, 0)).custom_status([0]) == "flagged"


def test_a_model_that_passed_vouches_only_for_what_it_was_asked():
    panel = voted((PASSED, 0), (FAILED, 0))
    assert not panel.doubts_without_encoder([[0, 1], []])
    assert panel.doubts_without_encoder([[0, 1], [1]])
    assert panel.custom_status([1]) == "borderline"
