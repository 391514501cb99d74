"""Cases with known findings, made without a model."""

from dataclasses import replace

from support.contract_texts import ARBITRATION, CONTRACT, LIABILITY, TERMINATION
from support.reports import report_of
from tosguard.core.casework import Case, reviewed_findings
from tosguard.core.categories import categories
from tosguard.core.document import Source
from tosguard.core.progress import ignore_progress
from tosguard.core.report import FLAGGED, EngineRun, Vote
from tosguard.jobs.saving import save
from tosguard.kinds.terms.quick import Candidate, finding_for
from tosguard.library.reviewing import Reviewer
from tosguard.reading.documents import read_document

UNFAIR = {
    TERMINATION: "unilateral_termination",
    LIABILITY: "limitation_of_liability",
    ARBITRATION: "arbitration",
}


def source_of(text=CONTRACT, name="fernway.txt"):
    return Source(name, content=text.encode() if isinstance(text, str) else text)


def report_on(source, unfair=UNFAIR, model="test-encoder", password=None):
    document = read_document(source, password, "auto", ignore_progress)
    vote = Vote("encoder", 0.9, True, model)
    findings = [
        finding_for(document, Candidate(c, categories()[key], vote, None), FLAGGED)
        for c in document.clauses
        for words, key in unfair.items()
        if words in document.wording(c)
    ]
    run = EngineRun("encoder", model, "cpu", 0.1)
    return report_of(document, findings=tuple(findings), engines=(run,), warnings=())


def saved(text=CONTRACT, name="fernway.txt", unfair=UNFAIR, **fields):
    source = source_of(text, name)
    return save(replace(Case.of(report_on(source, unfair)), **fields), source).case


def finding_on(case, quote):
    return next(each for each in reviewed_findings(case) if each.quote == quote)


def judged(case, quote, verdict, category="", note=None):
    return Reviewer(case).put(finding_on(case, quote).reviewed(verdict, category, note))


def verdicts(case):
    return {review.quote: review.verdict for review in case.reviews}


def files_holding(folder, needle):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if needle.lower() in path.read_bytes().lower()]


SOFTER = TERMINATION.removesuffix(".") + ", but only after we have given you 60 days' notice."


def next_version(name="fernway-2.txt"):
    """The liability clause stays, the termination is reworded, and the arbitration is gone."""
    text = CONTRACT.replace(TERMINATION, SOFTER).replace(ARBITRATION, "")
    return saved(f"{text}\n", name, {LIABILITY: UNFAIR[LIABILITY]})


def lookalike(company):
    unfair = {words.replace("Fernway", company): key for words, key in UNFAIR.items()}
    return saved(CONTRACT.replace("Fernway", company), f"{company}.txt", unfair, company=company)
