from dataclasses import replace

import pytest
from support.contract_texts import CONTRACT

from tosguard.core.document import Source
from tosguard.core.options import Options
from tosguard.core.progress import ignore_progress
from tosguard.jobs.checking import check_source
from tosguard.lab.devices import compare_reports


@pytest.fixture(scope="module")
def cpu():
    return check_source(Source("terms", content=CONTRACT), Options(device="cpu"), ignore_progress)


def as_if_on_gpu(report, error=0.0):
    findings = tuple(
        replace(finding, votes=(replace(finding.votes[0], score=finding.votes[0].score - error),))
        for finding in report.findings
    )
    return replace(report, findings=findings, engines=(replace(report.engines[0], device="gpu"),))


def test_close_results_agree(cpu):
    (comparison,) = compare_reports(cpu, as_if_on_gpu(cpu, 0.01))
    assert comparison.agrees
    assert (comparison.votes, comparison.largest_difference) == (len(cpu.findings), 0.01)


def test_a_distant_score_a_lost_finding_no_votes_or_no_gpu_do_not(cpu):
    fewer, empty = replace(cpu, findings=cpu.flagged[1:]), replace(cpu, findings=())
    for reports in (
        (cpu, as_if_on_gpu(cpu, 0.05)),
        (cpu, as_if_on_gpu(fewer)),
        (empty, as_if_on_gpu(empty)),
        (cpu, cpu),
    ):
        assert not compare_reports(*reports)[0].agrees
