"""Who sends an organisation's letters. It is kept in the settings."""

from __future__ import annotations

from dataclasses import asdict, dataclass, fields

from tosguard.core.settings import save_setting, setting

_PREFIX = "sender_"


@dataclass(frozen=True)
class Sender:
    name: str = ""
    address: str = ""  # may have several lines
    signatory: str = ""
    standing: str = ""  # what entitles it to demand an undertaking
    template: str = ""  # the path of a Word file with its letterhead


def stored_sender() -> Sender:
    return Sender(**{each.name: setting(_PREFIX + each.name) or "" for each in fields(Sender)})


def store_sender(sender: Sender) -> None:
    for key, value in asdict(sender).items():
        save_setting(_PREFIX + key, value.strip() or None)
