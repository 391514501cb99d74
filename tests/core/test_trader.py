import pytest

from tosguard.core.trader import Trader, trader_in

FILLER = "You must wipe the machines after use. " * 30


@pytest.mark.parametrize(
    ("text", "name", "address"),
    [
        (
            "We are Alder Gyms Ltd (company number 123), whose registered office is at 4 Mill "
            "Lane, Leeds, LS1 4AB.",
            "Alder Gyms Ltd",
            "4 Mill Lane, Leeds, LS1 4AB",
        ),
        (
            "Die Alder Sport GmbH & Co. KG, Lindenweg 3, 50667 Köln, betreibt das Studio.",
            "Alder Sport GmbH & Co. KG",
            "Lindenweg 3, 50667 Köln",
        ),
        (
            "Alder SAS, au capital de 1000 euros, dont le siège social est situé 8 rue de la "
            "Paix, 75002 Paris.",
            "Alder SAS",
            "8 rue de la Paix, 75002 Paris",
        ),
        (
            "Klub prowadzi Alder sp. z o.o., ul. Długa 5, 00-238 Warszawa.",
            "Alder sp. z o.o.",
            "ul. Długa 5, 00-238 Warszawa",
        ),
        ("Alder Payments GmbH bucht ab. Ihr Partner ist Alder SE.", "Alder SE", ""),
        ("Your lender is the Bank of Alder plc.", "Bank of Alder plc", ""),
        ("Il contratto è con Banca Popolare di Alder S.p.A.", "Banca Popolare di Alder S.p.A.", ""),
        ("We are Ash and Alder Ltd. Pay to Ash and Alder Ltd.", "Ash and Alder Ltd", ""),
        ("Members of Alder Ltd may use the pool.", "Alder Ltd", ""),
        (
            "The address for Alder Ltd is 4 Mill Lane, Leeds, LS1 4AB.",
            "Alder Ltd",
            "4 Mill Lane, Leeds, LS1 4AB",
        ),
        ("The club is run by Birch Leisure Limited.", "Birch Leisure Limited", ""),
        (f"{FILLER}Birch Ltd, trading as Alder, runs the club.", "Birch Ltd", ""),
    ],
)
def test_the_entity_and_its_address_are_as_the_contract_writes_them(text, name, address):
    assert trader_in(text, "Alder") == Trader(name, address)


@pytest.mark.parametrize(
    ("text", "others"),
    [
        (f"{FILLER}Debts go to Grasp Ltd, 1 High Street, York, YO1 7HH.", ("Grasp Ltd",)),
        ("You deal with Alder UK Ltd or Alder Inc.", ("Alder UK Ltd", "Alder Inc.")),
        ("LA POLIZA SE ENVIA POR CORREO.", ()),
    ],
)
def test_no_entity_is_chosen_in_doubt(text, others):
    assert trader_in(text, "Alder") == Trader(others=others)
