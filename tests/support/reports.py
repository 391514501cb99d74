"""Reports made by hand."""

from dataclasses import fields, replace

from tosguard.core.categories import categories
from tosguard.kinds.registry import new_report


def changed(report, **given):
    """Like `replace`, and also for the fields of any kind's result."""
    for result in report._results:
        own = {each.name: given.pop(each.name) for each in fields(result) if each.name in given}
        report = replace(result, **own).put_in(report)
    return replace(report, **given)


def report_of(document, kinds=("terms",), **given):
    looked_for = tuple(categories().values()) if "terms" in kinds else ()
    return changed(new_report(document, kinds, _categories=looked_for), **given)
