"""A short contract with blatant clauses, and a way to run the real command on it."""

import json
import subprocess
import sys

TERMINATION = "We may suspend or terminate your account at any time, for any reason or none."
ARBITRATION = "Every dispute with us must be resolved by binding arbitration and never in a court."
LIABILITY = "Fernway is not liable for any damages or losses that you suffer from the service."
HARMLESS = "Our support team answers questions on weekdays between nine and five."
CONTRACT = "\n\n".join(
    [
        "Fernway Terms of Service",
        "These terms are an agreement between you and Fernway Ltd about our recipe planner. "
        "You must be eighteen or older to open an account. You agree to keep your password "
        "secret and to pay the monthly fee shown at checkout.",
        f"{HARMLESS} {TERMINATION}",
        LIABILITY,
        ARBITRATION,
        "You may cancel your subscription whenever you like, from the account page. "
        "Please send any notice under this agreement to our registered office.",
    ]
)
FAIR_CONTRACT = CONTRACT.replace(TERMINATION, "You must give us a working email address.")
FAIR_CONTRACT = FAIR_CONTRACT.replace(LIABILITY, "You keep the rights to the recipes you write.")
FAIR_CONTRACT = FAIR_CONTRACT.replace(ARBITRATION, "You must not share your account with others.")


def run_tosguard(*words, **options):
    command = [sys.executable, "-m", "tosguard", *map(str, words)]
    options.setdefault("input", "")
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def flagged_pairs(report):
    return {(f["category"], f["quote"]) for f in report["findings"] if f["status"] == "flagged"}
