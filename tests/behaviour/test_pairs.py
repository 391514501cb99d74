"""The shipped encoder on minimal pairs. No model gets all of them right; none may get worse."""

import tomllib
from pathlib import Path

import pytest

import tosguard

PLATFORMS, EVERYDAY = "pairs", "everyday_pairs"
PAIRS = {
    name: tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))
    for name in (PLATFORMS, EVERYDAY)
}
# Misses, then false alarms. One is to spare, since processors round 8-bit sums differently.
MOST_WRONG = {
    PLATFORMS: {"en": (3, 4), "de": (0, 2), "it": (0, 1), "pl": (0, 1)},
    EVERYDAY: {"en": (1, 2), "de": (2, 3), "it": (2, 3), "pl": (3, 4), "fr": (3, 1), "es": (1, 2)},
}


def pairs_in(name, language):
    return [(key, *pair) for key, pairs in PAIRS[name][language].items() for pair in pairs]


def flagged(report):
    return {(finding.category, finding.quote) for finding in report.flagged}


def checked(*clauses):
    """Each under a number of its own, so that none is read as the exception to another."""
    text = "\n\n".join(f"§ {number}\n\n{clause}" for number, clause in enumerate(clauses, 1))
    return tosguard.check_text(text, kind="terms")


@pytest.mark.parametrize(("name", "language"), [(n, code) for n in PAIRS for code in PAIRS[n]])
def test_the_unfair_clause_is_flagged_and_its_fair_twin_is_not(name, language):
    pairs = pairs_in(name, language)
    report = checked(*(clause for _, *pair in pairs for clause in pair))
    found, quotes = flagged(report), {finding.quote for finding in report.flagged}
    missed = [unfair for key, unfair, _ in pairs if (key, unfair) not in found]
    false_alarms = [fair for *_, fair in pairs if fair in quotes]
    most_missed, most_false_alarms = MOST_WRONG[name][language]
    assert len(missed) <= most_missed and len(false_alarms) <= most_false_alarms
    assert report.language == language and not report.warnings


def test_a_contract_may_mix_its_languages():
    fines = [PAIRS[EVERYDAY][language]["penalty"][0][0] for language in PAIRS[EVERYDAY]]
    assert {("penalty", fine) for fine in fines} <= flagged(checked(*fines))


RISE = "The club may raise the monthly fee."
WAY_OUT = "In that case we tell you a month ahead, and you may cancel free of charge."


def test_a_way_out_in_the_next_sentence_lowers_the_score_of_a_price_rise():
    def confidence(report):
        return max((each.confidence for each in report.findings if each.quote == RISE), default=0)

    without = checked(f"{RISE} The new fee applies at once.")
    assert ("price_increase", RISE) in flagged(without)
    assert confidence(checked(f"{RISE} {WAY_OUT}")) < confidence(without)


@pytest.mark.xfail(reason="its score falls, but stays near the threshold")
def test_a_way_out_in_the_next_sentence_makes_a_price_rise_fair():
    assert not flagged(checked(f"{RISE} {WAY_OUT}"))


def test_a_row_of_a_scale_is_read_with_its_lead_in():
    row = "- up to 90 days before: 100%"
    fee, refund = (
        checked(f"If you cancel, we {does}:\n{row}") for does in ("charge a fee", "repay")
    )
    assert "exit_cost" in dict(flagged(fee))
    assert max((each.confidence for each in refund.findings), default=0) < max(
        each.confidence for each in fee.flagged
    )
