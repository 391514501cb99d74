import pytest

from tosguard.core.countries import countries, home_country
from tosguard.core.settings import save_setting


def test_every_country_is_listed_by_name():
    names = list(countries().values())
    assert len(names) == 250
    assert names[:3] == ["Afghanistan", "Albania", "Algeria"]
    assert names.index("Åland Islands") < names.index("Bahamas")


@pytest.mark.parametrize(("stored", "expected"), [("PL", "PL"), ("pl", "PL"), ("??", None)])
def test_the_home_country_is_a_known_one_or_none(stored, expected):
    assert home_country() is None
    save_setting("country", stored)
    assert home_country() == expected
