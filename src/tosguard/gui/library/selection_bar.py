"""What can be done with the selected documents or, with none selected, with all that match."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from tosguard.core.errors import TosGuardError
from tosguard.core.report import Report
from tosguard.core.translation import tr, tr_n
from tosguard.core.wording import in_quotes
from tosguard.gui.comparing.ages import age_order
from tosguard.gui.library.details_form import DetailsForm
from tosguard.gui.library.task_strip import TaskStrip
from tosguard.gui.preferences import Preferences
from tosguard.gui.runner import Runner
from tosguard.gui.saving import Saver, file_name
from tosguard.gui.widgets.file_dialogs import ask_where_to_save
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.menus import command, menu
from tosguard.gui.widgets.parts import button, confirm, label, row, shortened, tell
from tosguard.gui.widgets.report_button import ReportButton
from tosguard.jobs import library_tasks
from tosguard.jobs.library_tasks import Chosen
from tosguard.jobs.superseding import stop_superseding, supersede
from tosguard.library.bundle import SUFFIX
from tosguard.library.cases import load_case
from tosguard.library.listing import EVERYTHING, Entry, Filter

_ROOMY = 760  # pixels; in less, a button that does not apply is left out


def _reports(entries: Sequence[Entry]) -> list[Report]:
    return [load_case(entry.id).report for entry in entries]


class SelectionBar(QWidget):
    opened = Signal(object)  # an entry
    edited = Signal()
    compared = Signal(object)  # two reports, the older first
    mapped = Signal(object)  # ids
    said = Signal(str)

    def __init__(
        self, preferences: Preferences, library: Runner, slow_work: Runner, tasks: TaskStrip
    ) -> None:
        super().__init__()
        self._preferences, self._library, self._tasks = preferences, library, tasks
        self._selected: Sequence[Entry] = ()
        self._chosen: Chosen = EVERYTHING
        self._count = 0
        self._saver = Saver(self, slow_work)
        self._saver.said.connect(self.said)
        self.scope = label(role="strong")
        self._open = button(tr("Open"), lambda: self.opened.emit(self._selected[0]), "primary")
        self._compare = button(
            tr("Compare"), self._compare_two, name=tr("Compare two selected documents")
        )
        self._report = ReportButton(slow_work, self.said.emit)
        self._details = command(self, tr("&Title, company, tags and notes…"), self._edit, "F2")
        self._delete = command(self, tr("&Delete…"), self._ask_to_delete, "Del")
        self._link = command(self, tr("One &supersedes the other…"), self._ask_which_is_newer)
        self._unlink = command(self, tr("&Count this version again"), self._count_again)
        more = button(tr("More ▾"), None, name=tr("More to do with these documents"))
        more.setMenu(
            menu(
                self,
                tr("These documents"),
                self._details,
                command(self, tr("Ta&g…"), self._ask_tags),
                self._link,
                self._unlink,
                command(self, tr("Check &again…"), self._ask_to_recheck),
                None,
                command(self, tr("&Export for a colleague…"), self._export),
                command(self, tr("Export the &reviews for training…"), self._export_reviews),
                None,
                self._delete,
            )
        )
        heat_map = button(tr("Heat map"), self._map)
        layout = row(self.scope, self._open, self._compare, heat_map, self._report, more, gap=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def follow(self, selected: Sequence[Entry], wanted: Filter, matching: int) -> None:
        self._selected, self._count = selected, len(selected) or matching
        self._chosen = [entry.id for entry in selected] or wanted
        everything = tr("For the whole list:")
        self.scope.setText(tr_n(len(selected), "{n} selected") if selected else everything)
        for each in (self._open, self._details):
            each.setEnabled(len(selected) == 1)
        self._compare.setEnabled(len(selected) == 2)
        self._link.setEnabled(len(selected) == 2)
        self._unlink.setEnabled(len(selected) == 1 and bool(selected[0].superseded_by))
        self._delete.setEnabled(bool(selected))
        self._report.offer(library_tasks.render, self._chosen, "Library - report", [])
        self.setVisible(bool(matching))
        self._fit()

    def _fit(self) -> None:
        for each in (self._open, self._compare):
            each.setVisible(each.isEnabled() or self.width() > _ROOMY)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fail(self, error: TosGuardError) -> None:
        tell(self, tr(error.message))

    def _edit(self) -> None:
        form = DetailsForm(self.window(), self._library, self._selected[0])
        form.accepted.connect(self.edited)
        form.open()

    def _ask_tags(self) -> None:
        add, remove, chosen = QLineEdit(), QLineEdit(), self._chosen
        what = label(tr_n(self._count, "{n} document", "{n} documents"), "strong")
        fields: dict[str, QWidget] = {
            tr("Tags to add, with commas between them"): add,
            tr("Tags to take off"): remove,
        }
        form = Form(self.window(), tr("Tags"), fields, what)

        def tag() -> None:
            tags = add.text().split(","), remove.text().split(",")
            self._tasks.start(tr("Tagging…"), library_tasks.tag, chosen, *tags)

        form.submitted.connect(form.accept)
        form.accepted.connect(tag)
        form.open()

    def _by_age(self) -> list[Entry]:
        return sorted(
            self._selected,
            key=lambda entry: (not entry.superseded_by, age_order(entry.source), entry.id),
        )

    def _ask_which_is_newer(self) -> None:
        pair, newer = self._by_age(), QComboBox()
        for each in pair:
            newer.addItem(shortened(f"{file_name(each.source)} · {each.title}", 80))
        newer.setCurrentIndex(1)
        why = tr("The older version's reviews carry over, and it leaves the counts.")
        form = Form(self.window(), tr("Versions"), {tr("The newer version"): newer}, label(why))

        def link() -> None:
            ids = pair[newer.currentIndex()].id, pair[1 - newer.currentIndex()].id
            self._tasks.start(tr("Comparing…"), supersede, *ids)

        form.submitted.connect(form.accept)
        form.accepted.connect(link)
        form.open()

    def _count_again(self) -> None:
        if newer := self._selected[0].superseded_by:
            self._library.call(
                partial(stop_superseding, newer),
                on_done=lambda _: self.edited.emit(),
                on_error=self._fail,
            )

    def _compare_two(self) -> None:
        older, newer = pair = self._by_age()
        if older.superseded_by != newer.id:
            self.said.emit(tr("Which version is the old one is a guess; swap them if it is wrong."))
        self._library.call(partial(_reports, pair), on_done=self.compared.emit, on_error=self._fail)

    def _map(self) -> None:
        ids = partial(library_tasks.ids_of, self._chosen)
        self._library.call(ids, on_done=self.mapped.emit, on_error=self._fail)

    def _ask_to_recheck(self) -> None:
        what = tr_n(self._count, "{n} document", "{n} documents")
        question = tr(
            "Check {what} again, with the models and settings that are chosen now? The "
            "model's findings are replaced, and every review is kept.",
            what=what,
        )
        task = (
            tr("Checking again…"),
            library_tasks.recheck,
            self._chosen,
            self._preferences.options(),
        )
        confirm(self, question, tr("Check again"), lambda: self._tasks.start(*task))

    def _export(self) -> None:
        def export(path: Path) -> None:
            self._tasks.start(tr("Exporting…"), library_tasks.export, self._chosen, path)

        ask_where_to_save(self, f"Library{SUFFIX}", export)

    def _export_reviews(self) -> None:
        self._saver.save("Reviews.jsonl", library_tasks.training_lines, self._chosen)

    def _ask_to_delete(self) -> None:
        first, *others = self._selected
        what = (
            tr_n(self._count, "{n} document", "{n} documents")
            if others
            else in_quotes(shortened(first.title, 80))
        )
        question = tr(
            "Delete {what} from the library, with all reviews and notes? This can't be "
            "undone. Your own files stay where they are.",
            what=what,
        )
        task = (tr("Deleting…"), library_tasks.delete, self._chosen)
        confirm(self, question, tr("Delete"), lambda: self._tasks.start(*task, stoppable=False))
