import random

import pytest
from support.layout_properties import check_layout, pages_from


@pytest.mark.parametrize("seed", range(4))
def test_no_word_is_lost_doubled_or_misplaced(seed):
    choose = random.Random(seed).randint
    for _ in range(60):
        check_layout(pages_from(choose))
