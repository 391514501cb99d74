"""The names of a network's outputs. A category's own id names the head that flags it."""

from __future__ import annotations

ANY = "any"  # unfair in at least one category
HARM = "harm"  # of an unfair clause: it can cost much
PLATFORMS = "platforms"  # the clause is from terms like those of the experts' large platforms
TELLING = "telling"  # a finding, a notice or a key fact; only the first pass has this head
DETAILS = ("reason", "notice")  # the families that are fitted on top of the finished network


def on_platform(category: str) -> str:
    """As legal experts label online platforms' terms, more strictly than other contracts."""
    return f"platform:{category}"


def topic(category: str) -> str:
    """On the category's subject, fair or not."""
    return f"topic:{category}"


def clearly(category: str) -> str:
    return f"clearly:{category}"


def reason(category: str, reason_id: str) -> str:
    return f"reason:{category}.{reason_id}"


def fact(fact_id: str) -> str:
    return f"fact:{fact_id}"


def notice(topic_id: str) -> str:
    return f"notice:{topic_id}"


def sector(sector_id: str) -> str:
    return f"sector:{sector_id}"


def family(head: str) -> str:
    """What stands before the colon; "category" for a category's own head."""
    alone = head in (ANY, HARM, PLATFORMS, TELLING)
    return head if alone else head.rpartition(":")[0] or "category"


def subject(head: str) -> str:
    """What stands after the colon."""
    return head.rpartition(":")[2]
