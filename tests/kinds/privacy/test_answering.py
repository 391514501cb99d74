from dataclasses import replace

import pytest
from support.error_codes import failing_with
from support.reports import report_of

from tosguard.core.document import Document, Source
from tosguard.core.folders import resources_folder
from tosguard.core.language_packs import pack_languages
from tosguard.core.options import Options
from tosguard.core.point import GOOD
from tosguard.core.progress import ignore_progress
from tosguard.core.resources import resource
from tosguard.engines.shipped import shipped_model
from tosguard.jobs.checking import check_source
from tosguard.kinds.privacy.check import with_answers
from tosguard.kinds.privacy.cues import objections
from tosguard.kinds.privacy.model import FOLDER, load_model
from tosguard.kinds.privacy.result import GOOD_PERCENT, option_of, questions
from tosguard.kinds.privacy.wording import answer_text, answer_tone

SAMPLE = (resources_folder() / "samples" / "privacy.md").read_text(encoding="utf-8")
BLUNT = (
    "Privacy policy. We collect your name, location, contacts and messages. We sell your personal "
    "data to anyone who pays, including advertisers and data brokers. We keep it forever and you "
    "cannot delete it. We will not notify you of a data breach. We may change this policy without "
    "notice."
)
BREACH = "If a data breach exposes your personal data, we will notify you by email without delay."


def checked(text):
    return check_source(Source("policy.md", content=text), Options(kind="privacy"), ignore_progress)


def by_question(text):
    return {answer.question: answer for answer in checked(text).answers}


@pytest.mark.parametrize("text", [SAMPLE, "🙂 " + SAMPLE, BLUNT, "Hello", "数据 " * 40, "x" * 9000])
def test_every_question_gets_its_likeliest_option_and_exact_quotes(text):
    report = checked(text)
    assert [answer.question for answer in report.answers] == list(questions())
    for answer in report.answers:
        chances = {chance.answer: chance.probability for chance in answer.chances}
        assert answer.confidence == chances[answer.answer] == max(chances.values())
        assert sum(chances.values()) == pytest.approx(1, abs=0.001)
        assert answer.unsure or answer.confidence >= 0.5
        assert 1 <= len(answer.evidence) <= 3
        assert all(report.text[p.start : p.end] == p.quote for p in answer.evidence)
        edges = [
            edge for span in sorted((p.start, p.end) for p in answer.evidence) for edge in span
        ]
        assert edges == sorted(edges)


@pytest.mark.parametrize(
    ("question", "option", "words"),
    [
        ("behavioral-marketing", "yes-opt-out", "personalised advertising"),
        ("third-party-collection", "yes", "data brokers"),
        ("data-deletion", "yes-automated", "Delete button"),
        ("law-enforcement", "reasonable", "the police"),
    ],
)
def test_the_sample_is_read(question, option, words):
    answer = by_question(SAMPLE)[question]
    assert answer.answer == option and not answer.silent
    assert any(words in passage.quote for passage in answer.evidence)


def test_a_promise_ends_the_silence():
    before = by_question(SAMPLE)["data-breaches"]
    after = by_question(f"{SAMPLE}\n{BREACH}")["data-breaches"]
    assert (before.answer, before.silent) == ("no", True)
    assert (after.answer, after.silent) == ("eventually", False)
    assert after.evidence[0].quote == BREACH


def test_a_list_is_quoted_with_its_lead_in():
    listed = (
        "We may disclose your data to:\n\n- law enforcement, under a subpoena;\n- our auditors."
    )
    quote = by_question(f"# Privacy\n\n{listed}")["law-enforcement"].evidence[0].quote
    assert quote.startswith("We may disclose") and "subpoena" in quote


@pytest.mark.parametrize(
    "text",
    [
        BLUNT,
        "We value your privacy. We use data however we like.",
        f"{BLUNT} We use your data to show you targeted advertising, and you cannot opt out.",
    ],
)
def test_a_short_bad_policy_gives_no_comfort(text):
    report = checked(text)
    assert GOOD not in map(answer_tone, report.answers)
    assert report.privacy_score is None or report.privacy_score.value < 3


def test_favourable_answers_earn_nothing_in_a_blunt_policy_and_only_there():
    blunt = checked(BLUNT).answers
    favourable = [each for each in blunt if option_of(each).percent >= GOOD_PERCENT]
    assert favourable and not any(each.earns_points for each in favourable)
    assert not any(each.distrusted for each in by_question(SAMPLE).values())


@pytest.mark.parametrize(
    ("question", "against", "harmless"),
    [
        ("behavioral-marketing", "Ads follow your interests.", "We don't target ads."),
        ("third-party-access", "We sell your data.", "We never sell your data."),
        ("third-party-access", "We give it to ad networks.", "We give it to no ad networks."),
        ("third-party-collection", "We buy data from brokers.", "We buy no data from brokers."),
        ("noncritical-purposes", "You cannot opt out.", "You can opt out."),
        ("list-collected", "We collect any information.", "We don't collect any information."),
        ("data-collection-reasoning", "We use it as we see fit.", "We use it for billing."),
        ("data-breaches", "You won't be told of a breach.", BREACH),
        ("data-deletion", "You cannot delete your account.", "You can delete your account."),
        ("law-enforcement", "Police get it even without a warrant.", "Never without a warrant."),
        ("revision-notify", "It changes without notice.", "It will not change without notice."),
        ("security", "Messages are not encrypted.", "Messages are encrypted."),
        ("behavioral-marketing", "We target ads, and you cannot refuse.", "We cannot target ads."),
        (
            "behavioral-marketing",
            "We target ads on the internet.",
            "We show ads without profiling.",
        ),
        ("behavioral-marketing", "Ads are tailored unless you object.", "Ads aren’t tailored."),
        ("third-party-access", "We sell data without asking.", "We sell nothing."),
        ("third-party-access", "We sell it, but we don't say to whom.", "We keep trade secrets."),
        ("third-party-access", "We sell it even if you say no.", "We don't rent, buy and sell it."),
    ],
)
def test_objections_tell_a_refusal_from_a_promise(question, against, harmless):
    assert question in objections([harmless, against], "en") - objections([harmless], "en")


def test_a_favourable_answer_is_unsure_where_its_evidence_objects():
    refusal = "You cannot delete your account or your personal data once you have ordered prints."
    answer = by_question(f"{SAMPLE}\n{refusal}")["data-deletion"]
    assert answer.answer == "yes-automated" and answer.confidence > 0.5 and answer.unsure
    assert [passage.quote for passage in answer.evidence] == [refusal]
    assert answer_text(answer) == "Unsure, but a passage seems to go against you"


def test_the_end_of_a_very_long_policy_is_read():
    filler = "Our office has a garden, and visitors may sit there on weekdays.\n\n" * 3500
    report = checked(f"{SAMPLE}\n{filler}{BREACH}")
    assert len(report.text.split()) > 41_510
    answer = next(each for each in report.answers if each.question == "data-breaches")
    assert answer.evidence[0].quote == BREACH


def test_an_unread_document_gets_no_answers_and_needs_no_language_model():
    blank = report_of(Document("scan.pdf", "", ()), ("privacy",))
    report = with_answers(blank, Options(mode="thorough"), ignore_progress)
    assert report.answers == () and report.privacy_score is None


def test_no_answer_about_a_policy_in_an_unknown_language_is_sure():
    report = checked(
        "Wij verkopen uw gegevens aan onze partners en tonen u daarmee reclame. Als wij deze "
        "verklaring wijzigen, sturen wij u een bericht. U kunt een klacht indienen bij de "
        "toezichthouder als u het niet eens bent met de verwerking van uw gegevens."
    )
    assert "unknown_language" in [warning.code for warning in report.warnings]
    assert len(report.answers) == 12 and all(answer.unsure for answer in report.answers)


@pytest.mark.parametrize("language", pack_languages())
def test_a_policy_is_answered_in_each_language(language):
    options = {
        "behavioral-marketing": "yes-opt-out",
        "third-party-collection": "yes",
        "data-breaches": "eventually",
        "data-deletion": "yes-automated",
        "law-enforcement": "reasonable",
        "revision-notify": "yes",
        "history": "last-modified",
    }
    examples = resource("privacy/translated_examples")
    stating = {
        key: next(row[language] for row in examples[key] if row.get("option") == option)
        for key, option in options.items()
    }
    misses = [row[language] for rows in examples.values() for row in rows if "option" not in row]
    report = checked("\n\n".join([*misses, *stating.values()]))
    assert any(w.code == "unknown_language" for w in report.warnings) == (language == "es")
    asked = [answer for answer in report.answers if answer.question in options]
    wrong = [answer for answer in asked if answer.answer != options[answer.question]]
    assert len(wrong) <= 1 and all(answer.unsure for answer in wrong)
    for answer in (each for each in asked if each not in wrong):
        assert [passage.quote for passage in answer.grounds] == [stating[answer.question]]


def test_a_part_in_another_language_is_read_in_that_language():
    german = (
        "Wenn eine Datenpanne Ihre personenbezogenen Daten betrifft, werden wir Sie unverzüglich "
        "per E-Mail benachrichtigen."
    )
    answer = by_question(f"{SAMPLE}\n{german}")["data-breaches"]
    assert answer.answer == "eventually" and answer.grounds[0].quote == german


def test_an_answer_that_no_passage_states_has_no_grounds_and_is_not_sure():
    undated = SAMPLE.replace(" It took effect on 3 March 2025.", "")
    for text in (SAMPLE, undated, BLUNT):
        for answer in checked(text).answers:
            if answer.nearest:
                assert answer.grounds == () and answer_tone(answer) != GOOD
                assert answer.unsure or answer.answer == questions()[answer.question].silence
    assert by_question(undated)["history"].nearest and not by_question(SAMPLE)["history"].nearest


def test_a_model_for_other_cues_is_refused():
    folder = shipped_model(FOLDER)
    layout = {**folder.settings["layout"], "cues": "others"}
    with failing_with("model_corrupt", "train-privacy"):
        load_model(replace(folder, settings={**folder.settings, "layout": layout}))
