from dataclasses import replace

import pytest
from support.judged import report_on

from tosguard.core.consistency import is_consistent
from tosguard.kinds.terms.law import for_country

CONTRACT = """# 10. Claims

10.1 You must make every claim alone.

# 11. Disputes

11.1 Every dispute goes to an arbitrator. {inside}

11.2 The hearing is in a place that we choose.

# 12. Other things

12.1 We may hand this contract over. {after}
"""
CLAUSES = ("alone", "arbitrator", "hearing", "hand this")


def exempted(country="DE", inside="", after="", language="en"):
    text = CONTRACT.format(inside=inside, after=after)
    report = report_on(text, "arbitration", at=CLAUSES, language=language, harm="high")
    findings = for_country(report, country).findings
    assert [(f.status, f.severity) for f in findings] == [("flagged", "clearly_unfair")] * 4
    assert {f.exemption.quote for f in findings if f.exemption} <= {inside or after}
    return [words for words, finding in zip(CLAUSES, findings, strict=True) if finding.exemption]


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "Section 11 does not apply to consumers who live in the European Union."),
        ("en", "IF YOU LIVE IN GERMANY, SECTION 11 DOESN’T APPLY TO YOU."),
        ("en", "Section 11 applies only to residents of the United States."),
        ("en", "Section 11 does not apply to users outside the United States."),
        ("en", "SECTION 11 DOES NOT APPLY TO EU OR UK SUBSCRIBERS."),
        ("de", "Ziffer 11 gilt nicht für Verbraucher mit Wohnsitz in der EU."),
        ("de", "Für Nutzer in Deutschland findet Abschnitt 11 keine Anwendung."),
        (
            "fr",
            "L’article 11 ne s’applique pas aux consommateurs de l’Union européenne.",
        ),
        ("es", "La cláusula 11 no se aplica a los consumidores que residen en la UE."),
        ("it", "L'articolo 11 non si applica ai consumatori residenti nell'Unione europea."),
        ("pl", "Punkt 11 nie dotyczy konsumentów mieszkających w Unii Europejskiej."),
    ],
)
def test_a_numbered_section_is_covered_whole_and_nothing_else(language, sentence):
    assert exempted(after=sentence, language=language) == ["arbitrator", "hearing"]


@pytest.mark.parametrize(
    ("subject", "covered"),
    [
        ("Section 11.2 does", ["hearing"]),
        ("Sections 10 and 11.2 do", ["alone", "hearing"]),
        ("Sections 10 to 12 do", list(CLAUSES)),
        ("Section 1 does", []),
        ("This section does", ["arbitrator"]),
        ("This provision does", ["arbitrator"]),
        ("This does", ["arbitrator"]),
        ("The welcome offer does", []),
        ("Section 10 of the Arbitration Act does", []),
    ],
)
def test_the_subject_says_what_is_covered(subject, covered):
    assert exempted(inside=f"{subject} not apply to users in the EEA.") == covered


@pytest.mark.parametrize(
    "sentence",
    [
        "Section 11 does not apply to users outside the EU.",
        "Section 11 applies only to users in the EU.",
        "Section 11 does not apply if you are not a resident of the EU.",
        "Section 11 does not apply to users in the EU, except Germany.",
        "Section 11 does not apply to non-EU users.",
        "Section 11 does not apply to business customers in the EU.",
        "Section 11 does not apply to users in Canada.",
        "Section 11 does not apply to users in Berlin.",
        "Section 11 may not apply to users in the EU.",
        "Some of Section 11 does not apply to users in the EU.",
        "Section 11 does not apply to liability under German product law.",
        "Ziffer 11 gilt auch für Nutzer in der EU und kann nicht geändert werden.",
    ],
)
def test_nothing_else_counts_as_an_exemption(sentence):
    assert exempted(after=sentence) == []


@pytest.mark.parametrize(
    ("place", "country", "freed"),
    [
        ("the EU", None, True),
        ("the EU", "GB", False),
        ("the EU", "NO", False),
        ("the EEA", "NO", True),
        ("the EU or the UK", "GB", True),
        ("France", None, False),
    ],
)
def test_it_depends_on_the_country(place, country, freed):
    sentence = f"Section 11 does not apply to consumers in {place}."
    assert bool(exempted(country, after=sentence)) == freed


def test_a_stored_exemption_must_quote_the_document():
    text = CONTRACT.format(inside="This does not apply to users in the EU.", after="")
    report = for_country(report_on(text, "arbitration", at=["arbitrator"]), "DE")
    finding = report.findings[0]
    forged = replace(finding, exemption=replace(finding.exemption, quote="It is all fine."))
    assert is_consistent(report)
    assert not is_consistent(replace(report, findings=(forged,)))


def test_a_sentence_with_a_number_of_its_own_means_the_section_that_holds_it():
    text = CONTRACT.format(inside="\n\n11.2 This section does not apply to EU users.", after="")
    report = report_on(text.replace("11.2 The", "11.3 The"), "arbitration", at=CLAUSES)
    freed = [bool(each.exemption) for each in for_country(report, "DE").findings]
    assert freed == [False, True, True, False]
