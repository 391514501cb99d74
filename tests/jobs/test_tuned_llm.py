"""A tuned model in the product: what it is asked, what it is spared, and what the report says."""

from dataclasses import replace

import pytest
from support.error_codes import failing_with
from support.random_llms import random_llm, random_tuned_llm

from tosguard.core.categories import categories
from tosguard.core.custom_categories import CustomCategory, save_category
from tosguard.core.document import Source
from tosguard.core.folders import resources_folder
from tosguard.core.llm_records import model_key, store
from tosguard.core.options import Options
from tosguard.core.probe import ProbeResult
from tosguard.core.progress import ignore_progress
from tosguard.core.report import categories_of
from tosguard.core.wording import engines_line
from tosguard.engines.llama import LanguageModel
from tosguard.engines.llama_tuned import TunedModel
from tosguard.engines.windows import ClauseText
from tosguard.jobs import llm_tasks, tasks
from tosguard.kinds.terms.wording import summary

pytestmark = pytest.mark.slow
ENDING = "We may terminate your account at any time for any reason without notice."
EXCEPTION = "However, we then give you back the £20 that you have paid us for the month."
ENGLISH = f"# Ending\n\n{ENDING} {EXCEPTION}\n\nYou can cancel your plan on the settings page."
KUENDIGUNG = "Wir können Ihr Konto jederzeit ohne Angabe von Gründen und ohne Frist kündigen."
HAFTUNG = "Wir haften nicht für Schäden."
GERMAN = (
    f"{KUENDIGUNG}\n\n{HAFTUNG}\n\nDer Vertrag wird zwischen dem Kunden und dem Anbieter "
    "geschlossen, und der Kunde zahlt den Beitrag an jedem Ersten des Monats."
)
ONLY_ENGLISH, ONLY_TERMS = "tuned knows only English", "tuned is tuned only to judge and explain"


def check(text=ENGLISH, on_progress=ignore_progress, **options):
    options = Options(**{"kind": "terms", "device": "cpu"} | options)
    return tasks.check(Source("text", content=text), options, on_progress=on_progress)


def verdicts(report):
    return [(f.start, f.category, f.status, f.confidence) for f in report.findings]


def codes(report):
    return {warning.code for warning in report.warnings}


@pytest.fixture
def tuned(tmp_path):
    """Makes a model that has passed its test, and says no to everything unless told otherwise."""

    def make(lean=-50, **settings):
        path = random_tuned_llm(tmp_path / "tuned.gguf", lean=lean, **settings)
        store(ProbeResult("tuned", 10, 10, 10, 0, 1, "cpu", tuned=True), model_key(path))
        return str(path)

    return make


@pytest.fixture
def shown(monkeypatch):
    """The clauses that a tuned model is given to read."""
    clauses, passages = [], TunedModel.passages
    monkeypatch.setattr(TunedModel, "passages", lambda m, c: clauses.append(c) or passages(m, c))
    return clauses


@pytest.fixture
def no_chat(monkeypatch):
    monkeypatch.setattr(LanguageModel, "__init__", lambda *_: pytest.fail("a model was loaded"))


@pytest.mark.parametrize("strategy", ["pipeline", "multi", "single"])
def test_thorough_shows_it_each_clause_once_and_in_its_context(tuned, shown, strategy):
    report = check(mode="thorough", llm=tuned(), strategy=strategy)
    assert shown.count(ClauseText(ENDING, "Ending", following=EXCEPTION)) == 1
    assert verdicts(report) == verdicts(check()) != []
    assert {(f.votes[1].model, f.votes[1].agrees) for f in report.findings} == {("tuned", False)}
    assert [(run.engine, run.note) for run in report.engines] == [("encoder", ""), ("llm", "")]


def test_alone_it_judges_all_nineteen_categories(tuned):
    report = check(ENDING, mode="llm", llm=tuned(50))
    assert {finding.category for finding in report.flagged} == set(categories())
    assert [run.engine for run in report.engines] == ["llm"]
    assert "unproven_model" not in codes(report)


@pytest.mark.parametrize("options", [{"mode": "thorough"}, {"mode": "llm"}, {"explain": True}])
def test_a_german_contract_gets_quicks_result_and_says_why(tuned, no_chat, options):
    quick, report = check(GERMAN), check(GERMAN, llm=tuned(), **options)
    assert report.findings == quick.findings and report.flagged
    assert [run.engine for run in report.engines] == ["encoder"]
    assert engines_line(report).count(ONLY_ENGLISH) == 1
    assert ("unknown_language" in codes(report)) == (options.get("mode") == "llm")


@pytest.mark.parametrize("language", ["auto", "en"])
def test_alone_it_never_lets_a_german_contract_look_clean(tuned, shown, language):
    harmless = "\n\n".join([GERMAN.split("\n")[-1]] * 3)
    report = check(harmless, mode="llm", llm=tuned(), language=language)
    assert summary(report).startswith("No verdict") and not shown


@pytest.mark.parametrize("foreign", [KUENDIGUNG, HAFTUNG])
@pytest.mark.parametrize("mode", ["thorough", "llm"])
def test_in_a_mixed_contract_the_german_clause_stays_with_the_encoder(tuned, shown, mode, foreign):
    text = f"{ENGLISH}\n\n{foreign}"
    report = check(text, mode=mode, llm=tuned(), explain=True)
    assert shown and not any(foreign in repr(clause) for clause in shown)
    own, quicks = ([f for f in r.findings if f.quote == foreign] for r in (report, check(text)))
    assert own == quicks != []
    assert (ENDING in {finding.quote for finding in report.findings}) == (mode == "thorough")
    assert engines_line(report).count(ONLY_ENGLISH) == 1


def test_a_german_exception_is_not_shown_with_an_english_clause(tuned, shown):
    exception = "Dies gilt jedoch nicht, wenn der Kunde den Beitrag für den Monat gezahlt hat."
    check(f"{GERMAN}\n\n{ENDING} {exception}", mode="llm", llm=tuned())
    assert shown == [ClauseText(ENDING)]


def test_a_category_that_it_has_not_learnt_stays_with_the_encoder(tuned):
    known = [key for key in categories() if key != "unilateral_termination"]
    report = check(ENDING, mode="llm", llm=tuned(categories=known))
    assert [(f.category, len(f.votes)) for f in report.flagged] == [("unilateral_termination", 1)]
    assert categories()["unilateral_termination"].name in engines_line(report)


@pytest.mark.parametrize("mode", ["thorough", "llm"])
def test_the_users_own_category_does_not_count_as_looked_for(tuned, mode):
    own = save_category(CustomCategory("Plans", "The customer can cancel a plan."))
    report = check(mode=mode, llm=tuned(50))
    assert own.id not in categories_of(report)
    assert report.warnings[-1].code == "own_categories_skipped"
    assert report.warnings[-1].message.endswith("Plans.")


def test_beside_a_general_model_it_votes_once_and_vouches_only_for_its_own(tuned, tmp_path):
    own = save_category(CustomCategory("Plans", "The customer can cancel a plan."))
    general, events = random_llm(tmp_path / "general.gguf", always_says="▁y"), []
    options = {"llm": tuned(), "more_llms": (str(general),), "prompts": 2, "strategy": "multi"}
    report = check(ENDING, events.append, mode="llm", examples="none", **options)
    assert events[-1].done == events[-1].total == 19 + 2 * 20
    votes = {f.category: [vote.model for vote in f.votes] for f in report.findings}
    assert (votes["penalty"], votes[own.id]) == (["tuned", "general"], ["general"])
    assert codes(report) & {"unproven_model", "own_categories_skipped"} == {"unproven_model"}


@pytest.mark.parametrize(
    "given", [{"examples": "long"}, {"counter_examples": True}, {"prompts": 3}]
)
def test_options_that_mean_nothing_to_it_are_refused_before_any_work(tuned, given):
    events = []
    with failing_with("bad_option", match="takes no examples"):
        check(on_progress=events.append, mode="thorough", llm=tuned(), **given)
    assert not events


@pytest.mark.parametrize("mode", ["thorough", "llm"])
@pytest.mark.parametrize("kind", ["privacy", "dpa"])
def test_a_policy_or_an_agreement_keeps_quicks_result(tuned, no_chat, kind, mode):
    text = (resources_folder() / "samples" / f"{kind}.md").read_text("utf-8")[:1200]
    report, quick = check(text, kind=kind, mode=mode, llm=tuned()), check(text, kind=kind)
    assert replace(report, engines=()) == replace(quick, engines=())
    assert [run.model for run in report.engines] == [run.model for run in quick.engines]
    assert ONLY_TERMS in engines_line(report)


def test_a_checklist_is_not_judged_by_it(tuned, no_chat, tmp_path):
    (rules := tmp_path / "rules.toml").write_text(
        'format = 1\n[[rule]]\nid = "A"\ntext = "There is notice."'
    )
    report = check(kind="dpa", checklist=str(rules), llm=tuned())
    assert "checklist_not_judged" in codes(report) and ONLY_TERMS in engines_line(report)


def test_a_question_gets_its_clauses_and_no_text(tuned, no_chat):
    options = Options(llm=tuned())
    answer = llm_tasks.ask(check(), "Can I cancel my plan?", options, on_progress=ignore_progress)
    assert answer.clauses and (answer.text, answer.reliability) == (None, None)
    assert ONLY_TERMS in answer.note


@pytest.mark.parametrize(
    ("sentence", "kept"),
    [
        ("The company can end your account, and gives back £20.", True),
        ("The company can end your account, and gives back $20.", False),
        ("The company can end your account after ten days.", False),
        ("The company can end your account in Ireland at any time.", False),
    ],
)
def test_an_explanation_is_shown_only_if_it_keeps_to_the_passage(tuned, sentence, kept):
    """The model says one token over and over, and that token is the sentence."""
    token = f" {sentence}".replace(" ", "▁")
    path, events = tuned(more_tokens=[token], always_says=token), []
    quick = check()
    first = quick.findings[0]
    alone = llm_tasks.explain(quick, first, Options(llm=path), on_progress=events.append)
    assert alone == (replace(first, explanation=sentence, explained_by="tuned") if kept else first)
    assert check(explain=True, llm=path).findings[0] == alone
    assert any(sentence in (event.partial or "") for event in events) == kept


@pytest.mark.parametrize(
    ("text", "settings", "reason"),
    [
        (GERMAN, {}, ONLY_ENGLISH),
        (ENGLISH, {"explains": False}, "not tuned to write"),
        (ENGLISH, {"categories": ["arbitration"]}, "not tuned for these categories"),
    ],
)
def test_it_says_why_it_does_not_explain(tuned, no_chat, text, settings, reason):
    report, options = check(text), Options(llm=tuned(**settings))
    with failing_with("not_tuned_for", match=reason):
        llm_tasks.explain(report, report.findings[0], options, on_progress=ignore_progress)


def test_its_test_covers_what_it_has_learnt_and_says_what_that_is(tuned):
    path = tuned(50, categories=["penalty", "arbitration"])
    result = llm_tasks.test_model(path, Options(), on_progress=ignore_progress)
    assert (result.unfair, result.caught, result.fair, result.false_alarms) == (6, 6, 6, 6)
    assert result.reliability == "unreliable" and "English terms only" in result.sentences[-1]
