import pytest
from support.judged import report_on

from tosguard.core.categories import categories, category_reasons
from tosguard.core.language_packs import pack
from tosguard.core.resources import resources_in
from tosguard.kinds.terms.law import for_country, topics_for, with_injuries_as_harm
from tosguard.kinds.terms.law_tables import cooling_off, provisions_for, version_of

ANNEX = "Directive 93/13/EEC, Annex, "
GENERAL = "Directive 93/13/EEC, Article 3(1)"
LIABILITY = "limitation_of_liability"
INJURY = "We are not liable for any injury that you suffer at the club."
SECTORS = (
    "online fitness housing vehicle_hire travel telecom energy finance retail education events"
)
COUNTRIES = ["DE", "ES", "FR", "GB", "IT", "PL"]


def judged(text, category, reasons="", country=None, **more):
    return for_country(report_on(text, category, reasons, **more), country).findings[0]


def is_serious(finding):
    return finding.severity == "clearly_unfair"


@pytest.mark.parametrize("code", resources_in("law"))
def test_a_table_names_only_facts_that_exist_and_dates_every_act(code):
    table = resources_in("law")[code]
    shared = {*SECTORS.split(), *pack("en", "law"), "always", "otherwise", "may_leave"}
    shared |= {"notice_and_exit", "open_forum", "at_home", "abroad", "outside_eu"}

    def facts(written):
        return set(written.replace("+", " ").split())

    assert version_of(table["general"])
    for citation, entry in table["provisions"].items():
        assert version_of(citation)
        assert entry["list"] in ("black", "grey", "rule", "exception")
        assert entry.keys() <= {"list", "covers", "only", "unless", "certain", "note"}
        reasons = {key: set(category_reasons()[key]) for key in entry["covers"]}
        for category, written in entry["covers"].items():
            assert facts(written) <= shared | reasons[category], citation
        conditions = " ".join(entry.get(key, "") for key in ("only", "unless", "certain"))
        assert facts(conditions) <= shared.union(*reasons.values()), citation


@pytest.mark.parametrize("country", COUNTRIES)
def test_every_category_has_national_law_and_none_is_black_without_a_reason(country):
    for category in categories():
        national = [each for each in provisions_for(category, set(), country) if each.national]
        assert {each.standing for each in national} - {"exception"}
        assert "black" not in {each.standing for each in national}


@pytest.mark.parametrize(
    "text",
    [
        INJURY,
        "Except as required by law, we are not liable for death or injury.",
        "We exclude liability for all loss, including but not limited to personal injury.",
        "We are not liable for injury unless it is caused by our gross negligence.",
        "Wir haften nicht für Personenschäden, die im Studio entstehen.",
        "Das Studio haftet für Personenschäden nicht.",
        "Wir haften für Personenschäden nur bei grober Fahrlässigkeit.",
        "Le club décline toute responsabilité en cas de dommage corporel.",
        "El gimnasio no se hace responsable de las lesiones de los socios.",
        "La palestra non risponde di infortuni o danni alle persone.",
        "Klub nie ponosi odpowiedzialności za szkody na osobie.",
    ],
)
def test_an_exclusion_of_injury_is_under_1a_and_of_high_harm(text):
    finding = for_country(with_injuries_as_harm(report_on(text, LIABILITY)), None).findings[0]
    assert finding.law == (f"{ANNEX}1(a)", f"{ANNEX}1(b)")
    assert finding.harm == "high"
    assert is_serious(finding)


@pytest.mark.parametrize(
    "text",
    [
        "Except for death or personal injury, our liability is limited to 50 euros.",
        "Our liability is capped at 50 euros, but nothing here limits it for death or injury.",
        "Our liability is capped at 50 euros; this does not apply to personal injury.",
        "We are not liable for loss or injury unless it is caused by our negligence.",
        "Die Haftung ist auf 50 Euro begrenzt; dies gilt nicht für Schäden des Körpers.",
        "Unless shown to be negligent, we are not liable for any loss or injury.",
        "Bei leichter Fahrlässigkeit haften wir nur für Schäden des Lebens oder des Körpers.",
        "Sauf en cas de dommage corporel, notre responsabilité est limitée à 50 euros.",
        "Salvo en caso de muerte o lesiones, la responsabilidad se limita a 50 euros.",
        "Salvo il caso di morte o lesioni, la responsabilità è limitata a 50 euro.",
        "Z wyjątkiem szkód na osobie odpowiedzialność jest ograniczona do 50 zł.",
    ],
)
def test_a_cap_that_keeps_injury_is_not_under_1a_even_if_the_model_saw_the_word(text):
    report = with_injuries_as_harm(report_on(text, LIABILITY, "capped injury"))
    finding = for_country(report, "DE").findings[0]
    assert finding.law == (f"{ANNEX}1(b)", "BGB § 307")
    assert not is_serious(finding)


@pytest.mark.parametrize(
    ("country", "citation", "serious"),
    [
        ("DE", "BGB § 309 Nr. 7 a", True),
        ("FR", "Code de la consommation, art. R212-1, 6°", True),
        ("IT", "Codice del consumo, art. 36, comma 2, lett. a)", True),
        ("ES", "Real Decreto Legislativo 1/2007, art. 86.2", True),
        ("GB", "Consumer Rights Act 2015, section 65", True),
        ("PL", "Kodeks cywilny, art. 385³ pkt 1", False),
        ("IE", f"{ANNEX}1(a)", False),
    ],
)
def test_a_black_list_makes_it_serious_and_a_grey_one_does_not(country, citation, serious):
    finding = judged(INJURY, LIABILITY, "injury", country)
    assert citation in finding.law
    assert is_serious(finding) == serious
    assert (f"{ANNEX}1(a)" in finding.law) == (country != "GB")


def test_a_black_list_whose_conditions_are_open_is_cited_but_not_serious():
    finding = judged("Paying late costs 40 euros.", "penalty", "fixed_sum", "ES")
    assert "Real Decreto Legislativo 1/2007, art. 85.6" in finding.law
    assert not is_serious(finding)


@pytest.mark.parametrize(
    ("text", "serious"),
    [
        ("Die Aufrechnung durch den Kunden ist ausgeschlossen.", True),
        ("Der Kunde darf nur mit unbestrittenen Forderungen aufrechnen.", False),
    ],
)
def test_the_wording_can_rule_a_black_list_out(text, serious):
    assert is_serious(judged(text, "restricted_remedies", "no_set_off", "DE")) == serious


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("We may change these terms at any time.", True),
        ("We may change these terms on 30 days' notice.", True),
        ("We may change these terms without notice. You may cancel in advance.", True),
        ("We may change these terms on 30 days' notice. You may not cancel then.", True),
        ("We may change them on 30 days' notice. You may leave on paying the rest.", True),
        ("We may change these terms on 30 days' notice. You may then cancel for free.", False),
        ("Änderungen teilen wir sechs Wochen vorab mit. Sie können dann kündigen.", False),
        ("Nous modifions les CGV avec un préavis de 30 jours. Vous pouvez résilier.", False),
        ("Avisaremos de los cambios con antelación. El cliente podrá resolver el contrato.", False),
        ("Le modifiche avvengono con preavviso. Il cliente può recedere dal contratto.", False),
        ("O zmianach informujemy z wyprzedzeniem. Klient może wypowiedzieć umowę.", False),
    ],
)
def test_1j_gives_way_to_notice_with_a_right_to_leave(text, listed):
    finding = judged(text, "unilateral_change", "any_time")
    assert finding.law == ((f"{ANNEX}1(j)",) if listed else (GENERAL,))


@pytest.mark.parametrize(
    ("category", "reasons", "sector", "law"),
    [
        ("unilateral_change", "features", None, [f"{ANNEX}1(k)"]),
        ("unilateral_termination", "no_notice", None, [f"{ANNEX}1(g)"]),
        ("unilateral_termination", "breach", None, [GENERAL]),
        ("exit_cost", "deposit_lost", None, [f"{ANNEX}1(d)"]),
        ("exit_cost", "full_price", None, [f"{ANNEX}1(e)"]),
        ("lock_in", "hard_form", None, [GENERAL]),
        (
            "restricted_remedies",
            "no_withdrawal",
            "retail",
            ["Directive 2011/83/EU, Articles 9 and 25"],
        ),
        ("restricted_remedies", "no_withdrawal", "vehicle_hire", [f"{ANNEX}1(b)"]),
        ("restricted_remedies", "no_warranty", "fitness", [f"{ANNEX}1(b)"]),
        (
            "restricted_remedies",
            "no_warranty",
            "retail",
            [f"{ANNEX}1(b)", "Directive (EU) 2019/771, Articles 10 and 21"],
        ),
        (
            "content_removal",
            "",
            "online",
            [GENERAL, "Regulation 2022/2065 (Digital Services Act), Article 17"],
        ),
    ],
)
def test_the_reason_and_the_sector_choose_the_provision(category, reasons, sector, law):
    assert list(judged("Some words of a clause.", category, reasons, sector=sector).law) == law


@pytest.mark.parametrize(
    ("text", "category", "country", "serious"),
    [
        ("The courts of Ireland have exclusive jurisdiction.", "jurisdiction", "DE", True),
        ("The courts of Ireland have exclusive jurisdiction.", "jurisdiction", "IE", False),
        ("The courts of Madrid have exclusive jurisdiction.", "jurisdiction", "ES", False),
        ("The courts of Ireland have non-exclusive jurisdiction.", "jurisdiction", None, False),
        ("Irish courts decide. You may also sue where you live.", "jurisdiction", "DE", False),
        ("The courts of the country where you live decide.", "jurisdiction", None, False),
        ("Irish courts decide, not the courts of your residence.", "jurisdiction", "DE", True),
        ("The laws of Germany govern these terms.", "choice_of_law", "DE", False),
        ("The laws of Germany govern these terms.", "choice_of_law", "FR", True),
    ],
)
def test_ones_own_or_an_open_court_is_never_serious(text, category, country, serious):
    assert is_serious(judged(text, category, country=country, harm="high")) == serious


def test_a_change_of_country_leaves_nothing_of_the_one_before():
    report = report_on(INJURY, LIABILITY, "injury")
    assert for_country(for_country(report, "DE"), None) == for_country(report, None)
    assert for_country(report, "DE") != for_country(report, None)


@pytest.mark.parametrize("sector", ["vehicle_hire", "events", "travel", "housing"])
def test_no_cooling_off_is_promised_for_a_set_date(sector):
    topic = topics_for(report_on(INJURY, LIABILITY, sector=sector), None)["no_refunds"]
    assert "within 14 days" not in topic.advice
    assert topic.law[-1].endswith("16(l)")


def test_the_cooling_off_period_is_the_eus():
    assert "within 14 days" in cooling_off("retail", "DE")[0]
    topic = topics_for(report_on(INJURY, LIABILITY, sector="retail"), "GB")["no_refunds"]
    assert topic.law == ("Consumer Rights Act 2015, Schedule 2, paragraph 4",)
    assert "14" not in topic.advice
