import numpy as np

from tosguard.engines.meaning import places, similarities
from tosguard.engines.windows import ClauseText

PASSAGES = [
    "Personal data is encrypted while it is stored and sent.",
    "The tenant may not keep animals in the flat.",
    ClauseText("Invoices are payable within thirty days.", heading="Payment"),
    "The courts of Vienna decide all disputes.",
]
QUERIES = [
    "Les données personnelles sont chiffrées.",
    "Hunde und Katzen sind in der Wohnung verboten.",
    "Fakturę trzeba zapłacić w ciągu miesiąca.",
    "Un juez resolverá cualquier litigio.",
]


def test_each_query_is_nearest_to_its_passage_across_languages():
    assert similarities(QUERIES, PASSAGES, "cpu").argmax(axis=1).tolist() == [0, 1, 2, 3]


def test_no_passages_give_no_columns():
    assert similarities(QUERIES, [], "cpu").shape == (4, 0)


def test_places_are_unit_vectors_even_for_an_empty_text():
    assert np.allclose(np.linalg.norm(places(["", "Hello"], "cpu"), axis=1), 1, atol=1e-3)
