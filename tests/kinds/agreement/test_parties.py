import pytest
from support.agreement_texts import agreement

from tosguard.kinds.agreement.parties import find_parties
from tosguard.kinds.agreement.result import Parties
from tosguard.kinds.agreement.roles import role_wording


@pytest.mark.parametrize(
    ("written", "found"),
    [
        (("Nimbus", "Customer"), None),
        (("Blue Heron Data Services", "Pike & Sons"), None),
        (("4sight", "eMarket"), None),
        (("parcel.io", "Buyer"), None),
        (("Ærø Sky", "Müller"), None),
        (("Company", "Partner"), None),
        (("Partner", "Company"), None),
        (("Customer", "Provider"), None),  # what they do counts for more than their names
        (("fonzo", "the client"), ("fonzo", "client")),
        (("Nimbus, Inc.", "Acorn GmbH"), ("Nimbus", "Acorn")),
        (("The Data Importer", "the Data Exporter"), ("Importer", "Exporter")),
        (("We", "you"), ("we", "you")),
    ],
)
def test_roles_follow_from_what_each_name_does(written, found):
    processor, controller = found or written
    assert find_parties(agreement(*written)) == Parties((processor,), (controller,))


def test_the_company_behind_a_defined_term_is_named():
    intro = 'This is between Acorn plc (the "Client") and Nimbus Labs Ltd, Leeds ("Supplier").'
    parties = find_parties(agreement("Supplier", "Client", intro=intro))
    assert parties == Parties(("Supplier", "Nimbus Labs Ltd"), ("Client", "Acorn plc"))


def test_others_who_act_are_no_parties():
    others = (
        "Each Sub-processor shall delete the data and shall notify the Supervisory Authority. "
        "The Nimbus Affiliate shall inform the Data Subject. Each Party will maintain records. "
    )
    assert find_parties(agreement(end=others * 5)) == Parties(("Nimbus",), ("Customer",))


def test_a_text_without_parties_gets_none():
    assert find_parties("Stir the soup. The flour will keep for a week.") == Parties()


def test_the_user_corrects_one_side_or_swaps_both():
    text = agreement()
    assert find_parties(text, "Acme, Inc., we") == Parties(("Acme", "we"), ("Customer",), True)
    assert find_parties(text, "Customer") == Parties(("Customer",), ("Nimbus",), True)
    assert find_parties(text, " , ") == find_parties(text)


@pytest.mark.parametrize(
    ("text", "worded"),
    [
        ("The Blue Sky, Inc. tells Pike’s staff.", "processor tells controller's staff."),
        (
            "BLUE SKY and each sub-Blue Sky or subBlue Skys",
            "processor and each subprocessor or subprocessors",
        ),
        (
            "We keep your data in the US, so ask us.",
            "processor keep controller's data in the us, so ask processor.",
        ),
        ("Pikeville, a Turnpike and a pike", "pikeville, a turnpike and a pike"),
        ("The Data Processor's Sub-Processors", "processor's subprocessors"),
    ],
)
def test_names_become_roles(text, worded):
    assert role_wording(Parties(("Blue Sky", "we"), ("Pike", "you")))(text) == worded


def test_a_name_is_no_pattern():
    assert role_wording(Parties(("C++ (EU)",), (".*",)))("C++ (EU) helps") == "processor helps"
