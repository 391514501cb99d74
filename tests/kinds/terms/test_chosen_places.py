import pytest

from tosguard.kinds.terms.chosen_places import chosen_places

LAW, COURTS = "choice_of_law", "jurisdiction"


def chosen(text, category, language="en"):
    return [f"{p.country} {p.region}".strip() for p in chosen_places(text, category, language)]


@pytest.mark.parametrize("casing", [str, str.lower, str.upper])
@pytest.mark.parametrize(
    ("language", "category", "text", "expected"),
    [
        ("en", LAW, "English law governs your membership.", ["GB England"]),
        ("en", LAW, "If you live in Germany, the laws of Ireland apply.", ["IE"]),
        ("en", LAW, "If you live in Germany, Irish law applies.", ["IE"]),
        ("en", LAW, "The laws of Malta apply to customers in Spain.", ["MT"]),
        ("en", LAW, "Dutch law applies unless you reside in France.", ["NL"]),
        ("en", LAW, "Swiss law binds you and Acme Ireland Limited.", ["CH"]),
        ("en", LAW, "Austrian law applies, without the Vienna Convention.", ["AT"]),
        ("en", LAW, "The laws of Spain apply, not the laws of Italy.", ["ES"]),
        ("en", LAW, "Written in English, this contract falls under Greek law.", ["GR"]),
        ("en", LAW, "The law that binds you and us is that of our seat.", []),
        ("en", LAW, "The law of the country where you live applies.", []),
        ("en", LAW, "U.S. federal law governs the card.", ["US"]),
        ("en", LAW, "The laws of the State of Georgia apply.", ["US Georgia"]),
        ("en", LAW, "The laws of the Republic of Georgia apply.", ["GE"]),
        ("en", LAW, "The laws of New Jersey apply.", ["US New Jersey"]),
        ("en", LAW, "The laws of Jersey apply.", ["JE"]),
        ("en", LAW, "New Mexico law applies.", ["US New Mexico"]),
        ("en", LAW, "The laws of West Virginia apply.", ["US West Virginia"]),
        ("en", LAW, "The laws of New South Wales, Australia apply.", ["AU New South Wales"]),
        ("en", LAW, "The law of Northern Ireland applies.", ["GB Northern Ireland"]),
        ("en", LAW, "The laws of British Columbia apply.", ["CA British Columbia"]),
        ("en", LAW, "The laws of England & Wales apply.", ["GB England and Wales"]),
        ("en", LAW, "We submit to the laws and courts of Kenya.", ["KE"]),
        ("en", LAW, "Irish law applies and the courts of Malta decide.", ["IE"]),
        ("en", COURTS, "Irish law applies and the courts of Malta decide.", ["MT"]),
        ("en", COURTS, "The laws of Peru apply and the courts there decide.", ["PE"]),
        ("en", COURTS, "Sue in the Scottish or English courts.", ["GB Scotland", "GB England"]),
        ("en", COURTS, "The courts of London, Ontario decide.", ["CA London", "CA Ontario"]),
        ("en", COURTS, "The courts of Tbilisi, Georgia decide.", ["GE Tbilisi"]),
        ("en", COURTS, "The courts of Atlanta, Georgia decide.", ["US Atlanta", "US Georgia"]),
        ("en", COURTS, "Users outside Japan must sue in Singapore.", ["SG"]),
        ("en", COURTS, "Berlin shall be the place of jurisdiction.", ["DE Berlin"]),
        ("de", LAW, "Wenn Sie in Österreich wohnen, unterliegt er irischem Recht.", ["IE"]),
        ("de", LAW, "Es gilt das Recht der Bundesrepublik Deutschland.", ["DE"]),
        ("de", LAW, "Es gelten die Gesetze der Vereinigten Staaten.", ["US"]),
        ("de", COURTS, "Gerichtsstand ist München.", ["DE Munich"]),
        ("it", COURTS, "È competente il Foro di Milano.", ["IT Milan"]),
        ("it", LAW, "Se risiedi in Italia si applica la legge tedesca.", ["DE"]),
        ("it", LAW, "La legge maltese vale per chi usa il sito.", ["MT"]),
        ("pl", LAW, "Umowa podlega prawu polskiemu i jest wiążąca.", ["PL"]),
        ("pl", LAW, "Jeśli mieszkasz w Polsce, stosuje się prawo Irlandii.", ["IE"]),
        ("pl", COURTS, "Właściwy jest sąd w Warszawie.", ["PL Warsaw"]),
        ("pl", COURTS, "Spory rozstrzygają sądy w Nowym Jorku.", ["US New York"]),
        ("fr", LAW, "Le contrat est soumis au droit français.", ["FR"]),
        ("fr", LAW, "Si vous habitez en Belgique, la loi luxembourgeoise s'applique.", ["LU"]),
        ("fr", COURTS, "Les tribunaux de Genève sont seuls compétents.", ["CH Geneva"]),
        ("fr", COURTS, "Tout litige relève des juridictions italiennes.", ["IT"]),
        ("es", LAW, "El contrato se rige por la legislación española.", ["ES"]),
        ("es", LAW, "Si vives en Francia, se aplica el derecho alemán.", ["DE"]),
        ("es", LAW, "Quien usa la web acepta las leyes de los Países Bajos.", ["NL"]),
        ("es", COURTS, "Las partes se someten a los juzgados de Sevilla.", ["ES Seville"]),
    ],
)
def test_the_chosen_place_is_found_in_any_casing(language, category, text, expected, casing):
    assert chosen(casing(text), category, language) == expected


def test_a_place_keeps_the_clauses_spelling():
    (place,) = chosen_places("İ. Gerichtsstand ist KÖLN.", COURTS, "de")
    assert place.name == "KÖLN"


def test_other_categories_choose_no_place():
    assert chosen("We may close your account under Irish law.", "unilateral_termination") == []
