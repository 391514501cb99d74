import io
import re
import zipfile
from datetime import date

import docx
import pytest
from support import gym_contract as gym
from support import shown_reports
from support.contract_texts import HARMLESS, LIABILITY
from support.error_codes import failing_with
from support.library_cases import judged, saved
from support.reports import changed

from tosguard.cli.main import main
from tosguard.core.casework import Case, added_review, reviewed_findings, with_reviews
from tosguard.core.categories import category_reasons
from tosguard.core.report import Reason
from tosguard.core.sender import Sender, store_sender
from tosguard.core.translation import in_language, tr
from tosguard.export.letter import all_drafts, draft_letter, letter_as_docx, usual_deadline
from tosguard.export.text import PLACEHOLDER
from tosguard.kinds import registry

PARTY = "We are Ironbark Leisure Ltd, of 4 Mill Lane, Leeds, LS1 4AB.\n"
SENDER = Sender("Fair Deal", "1 Quay Street\nBristol", "Ola Nowak", "We act for consumers.")


def confirmed(report):
    case = Case(report, title="Membership terms", company="Ironbark")
    return with_reviews(case, [e.reviewed("confirmed") for e in reviewed_findings(case) if e.open])


def taken_up(case, list_id, item):
    (listed,) = (each for each in registry.point_lists(case, None) if each.id == list_id)
    point = next(each for each in listed.points if item in (None, each.item))
    return with_reviews(case, [point.reviewable.reviewed("confirmed")]), point


@pytest.fixture
def case():
    document = gym.read(f"{gym.TEXT}4.3 {PARTY}")
    injury = (Reason("injury", "Even for injury or death"),)
    findings = [
        gym.finding(document, gym.LEAVING, "exit_cost"),
        gym.finding(document, gym.LEAVING, "penalty"),
        gym.finding(document, gym.INJURY, "limitation_of_liability", reasons=injury),
    ]
    return confirmed(gym.report_with(document, findings))


def test_a_warning_letter_has_all_its_parts(case):
    store_sender(SENDER)
    letter, undertaking = draft_letter(case, "company", "DE", None, date(2040, 3, 1)).split("* * *")
    assert letter.startswith(
        "Fair Deal\n1 Quay Street\nBristol\n\nIronbark Leisure Ltd\n4 Mill Lane, Leeds, LS1 4AB\n"
    )
    assert f"{gym.LEAVING}” (Section 2.2)" in letter and f"{gym.INJURY}” (Section 4.1)" in letter
    assert (letter + undertaking).count(gym.LEAVING) == 1
    assert "In particular: it extends to personal injury or death." in letter
    assert "BGB § 309 Nr. 7" in letter and "stop using" in letter and "by 1 March 2040" in letter
    assert "Ironbark Leisure Ltd" in undertaking and "Signature" in undertaking
    assert "2. Limitation of liability (Section 4.1)" in undertaking
    assert "[[Your" not in letter and "No national law" not in letter


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "1 March 2040"),
        ("de", "01.03.2040"),
        ("fr", "1er mars 2040"),
        ("es", "1 de marzo de 2040"),
        ("it", "01/03/2040"),
        ("pl", "1 marca 2040"),
    ],
)
def test_dates_are_written_as_the_letters_language_does(language, written):
    letter = draft_letter(confirmed(gym.gym()), "company", "DE", language, date(2040, 3, 1))
    assert written in letter and not re.search(r"\d{4}-\d\d-\d\d", letter)


@pytest.mark.parametrize("language", ["fr", "es"])
def test_a_letter_has_its_languages_quotation_marks(language):
    letter = draft_letter(confirmed(gym.gym()), language=language)
    assert re.search(rf"{gym.INJURY}\s?»", letter) and not re.search('[“”"]', letter)


def test_what_is_not_known_is_a_placeholder():
    gaps = " ".join(PLACEHOLDER.findall(draft_letter(confirmed(gym.gym()))))
    for wanted in ("Your name or", "Your address", "legal name", "company's address", "national"):
        assert wanted in gaps


def test_an_objection_is_spelt_out_once():
    document = gym.read(gym.TEXT)
    findings = [gym.finding(document, words, "penalty") for words in (gym.PRICE, gym.CHANGE)]
    letter = draft_letter(confirmed(gym.report_with(document, findings)))
    assert letter.count("This wording appears") == letter.count("under No. 1 applies") == 1


def test_every_specific_reason_has_words_for_a_company():
    for reason in (each for known in category_reasons().values() for each in known.values()):
        assert reason.last_resort or reason.ground
        assert not {"you", "your", "they"} & {*reason.ground.split()[:1]}


def test_the_enquiry_demands_nothing(case):
    enquiry = draft_letter(case, "enquiry")
    assert gym.INJURY in enquiry and "undertaking" not in enquiry and "demand" not in enquiry


def test_a_letter_is_in_the_contracts_language_unless_another_is_given():
    document = gym.read(gym.TEXT, "de")
    case = confirmed(gym.report_with(document, [gym.finding(document, gym.INJURY, "arbitration")]))
    with in_language("de"):
        german = tr("Arbitration").replace("\N{SOFT HYPHEN}", "")
    assert german != "Arbitration" and f"1. {german}\n" in draft_letter(case)
    assert "1. Arbitration\n" in draft_letter(case, language="en")


def test_a_deadline_never_falls_on_a_weekend():
    assert usual_deadline(date(2027, 1, 1)) == date(2027, 1, 15)
    assert usual_deadline(date(2027, 1, 2)) == usual_deadline(date(2027, 1, 3)) == date(2027, 1, 18)


def test_a_confirmed_notice_is_challenged_like_a_finding():
    case, _ = taken_up(Case(shown_reports.terms()), "notices", None)
    letter = draft_letter(case)
    assert letter.index(HARMLESS) < letter.index("We therefore demand")


def test_a_confirmed_fact_is_asked_about_and_stays_out_of_the_undertaking():
    case, point = taken_up(confirmed(gym.gym()), "facts", "price")
    letter, undertaking = draft_letter(case).split("* * *")
    assert letter.index("We therefore demand") < letter.index(gym.PRICE)
    assert point.name in letter and point.name not in undertaking
    alone, _ = taken_up(Case(gym.gym()), "facts", "price")
    assert gym.PRICE in draft_letter(alone) and "undertaking" not in draft_letter(alone)
    assert [*all_drafts(alone)] == ["Enquiry to the company", "To a consumer authority"]


def test_a_confirmed_answer_gives_a_policy_a_letter():
    case, point = taken_up(Case(shown_reports.policy()), "answers", None)
    letter = draft_letter(case)
    assert point.quotes[0].quote in letter and point.brief in letter
    assert "undertaking" not in letter and "unfair" not in letter


def test_reviews_add_a_requirement_to_the_letter_and_take_one_out():
    case, optional = taken_up(Case(shown_reports.agreement()), "requirements", "R46")
    missing = next(each for each in registry.points_of(case, None) if each.item == "R23")
    assert optional.request in draft_letter(case) and missing.request in draft_letter(case)
    case = with_reviews(case, [missing.reviewable.reviewed("dismissed")])
    assert missing.request not in draft_letter(case)


def test_a_confirmed_finding_does_not_displace_what_an_agreement_lacks():
    report = changed(shown_reports.agreement(), kinds=("dpa", "terms"))
    start = report.text.index(HARMLESS)
    case = Case(report, reviews=(added_review(report, start, start + len(HARMLESS), "penalty"),))
    drafts = all_drafts(case)
    assert drafts["Request to the company"] == draft_letter(case)
    assert "We could not find" in draft_letter(case) and HARMLESS not in draft_letter(case)
    assert HARMLESS in drafts["Enquiry to the company"]


@pytest.mark.parametrize(("key", "name"), [("other", "Other"), ("custom_towel_fees", "Towel fees")])
def test_a_category_without_wording_leaves_its_grounds_to_the_writer(key, name):
    report = gym.gym()
    start = report.text.index(gym.TERM)
    case = Case(report, reviews=(added_review(report, start, start + len(gym.TERM), key),))
    assert f"1. {name}\n\n“{gym.TERM}” (Section 1.2)\n\n[[Say why" in draft_letter(case)


@pytest.fixture
def template(tmp_path):
    file = docx.Document()
    file.sections[0].header.paragraphs[0].text = "Letterhead"
    file.add_paragraph("Our reference")
    mark = file.add_paragraph("{{let")  # Word splits what was typed into several runs
    mark.add_run("ter}}")
    file.add_paragraph("Bank details")
    file.save(path := tmp_path / "own.docx")
    return path


@pytest.mark.parametrize("kind", [b"document", b"template"])
def test_a_letter_takes_its_place_in_a_template(case, template, kind):
    own = template.with_suffix(".dotx")
    with zipfile.ZipFile(template) as source, zipfile.ZipFile(own, "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"document.main", kind + b".main"))
    file = docx.Document(io.BytesIO(letter_as_docx(draft_letter(case), str(own))))
    first, *body, last = file.paragraphs
    assert (first.text, last.text) == ("Our reference", "Bank details")
    assert file.sections[0].header.paragraphs[0].text == "Letterhead"
    assert not any("{{" in each.text or "* * *" in each.text for each in body)
    new_pages = [each.text for each in body if each.paragraph_format.page_break_before]
    assert new_pages == ["Undertaking to cease and desist"]


def test_a_template_that_is_no_word_file_is_refused(tmp_path):
    (path := tmp_path / "own.docx").write_text("Letterhead")
    for each in (path, tmp_path / "gone.docx"):
        with failing_with("bad_template"):
            letter_as_docx("Dear Sir", str(each))


def test_the_command_line_stores_a_sender_and_never_replaces_its_template(template, tmp_path):
    judged(saved(), LIABILITY, "confirmed")
    assert main(["library", "sender", "--name", "Fair Deal", "--template", str(template)]) == 0
    letter, before = ["library", "letter", "1", "--overwrite", "--output"], template.read_bytes()
    assert main([*letter, str(template)]) == 2 and template.read_bytes() == before
    output = tmp_path / "letter.docx"
    assert main([*letter, str(output)]) == 0
    first, second, *_ = docx.Document(output).paragraphs
    assert first.text == "Our reference" and second.text.startswith("Fair Deal\n")
