"""A made-up data processing agreement, with any names and any clauses left out."""

CLAUSES = {
    "intro": "Data Processing Addendum\n\nThis addendum is part of the agreement between {p} and "
    "{c}, and governs how personal data is handled under the GDPR.",
    "R3": "The processing lasts for the term of the agreement and until all data has been deleted.",
    "R5": "The types of personal data are names, postal addresses, email addresses and orders.",
    "R12": "{p} shall process personal data only on the written instructions of {c}.",
    "R24": "{p} shall inform {c} without delay if it believes that an instruction infringes data "
    "protection law.",
    "R15": "{p} shall ensure that all staff with access to personal data are bound by a duty of "
    "confidentiality.",
    "R16": "{p} shall implement the technical and organisational security measures that Article 32 "
    "GDPR requires.",
    "R10": "{p} shall engage no sub-processor unless {c} has given its written consent.",
    "R27": "{p} shall impose equivalent data protection obligations on each sub-processor in a "
    "written contract.",
    "R28": "{p} shall remain liable to {c} for any act or omission of a sub-processor.",
    "R17": "{p} shall assist {c} in responding to requests about data subjects' rights.",
    "R22": "{p} shall assist {c} in carrying out any data protection impact assessment.",
    "R34": "{p} shall notify {c} within 24 hours of becoming aware of a personal data breach.",
    "R23": "Upon termination of the agreement, {p} shall delete or return the personal data, as "
    "chosen by {c}.",
    "R26": "{p} shall allow {c} or its auditor to carry out audits and inspections once a year.",
    "end": "The law of Ireland governs this addendum.",
}


def agreement(processor="Nimbus", controller="Customer", **changed):
    """Each keyword replaces that clause; an empty text leaves it out."""
    clauses = filter(None, (CLAUSES | changed).values())
    return "\n\n".join(clauses).format(p=processor, c=controller)
