"""A file's character or party is in the roster already: what differs, and what to do about it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from scarbook.importing import Clash, Verdict
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.widgets.controls import Button, Tick
from scarbook.ui.widgets.dialog import Dialog
from scarbook.ui.widgets.layout import row
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Prose

_KEPT = "It keeps your journal, and your private notes and party where the file has none."
_KEPT_OF_PARTY = "It keeps your journal, and your private notes where the file has none."
_MEMBERS = (
    "Keep both makes a second party, with copies of its characters. Otherwise you choose for each "
    "character who differs."
)


class ClashDialog(Dialog):
    """`decided` hears the verdict, and whether it goes for the rest of the batch too."""

    def __init__(
        self,
        parent: QWidget,
        clash: Clash,
        file_name: str,
        decided: Callable[[Verdict, bool], None],
        *,
        more: bool,
    ) -> None:
        super().__init__(parent, "Import")
        self._verdict: Verdict = "skip"
        differs = bool(clash.differences)
        columns = (Column("What", 1), Column("Yours", 1), Column("In the file", 1))
        table = Table("What differs", columns, "", tall=3)
        table.show_rows(
            [
                Row(
                    number,
                    (
                        Cell(each.what, why=each.what),
                        Cell(each.ours, "muted", each.ours),
                        Cell(each.theirs, "strong", each.theirs),
                    ),
                )
                for number, each in enumerate(clash.differences)
            ]
        )
        kept = _KEPT_OF_PARTY if clash.is_party else _KEPT
        about = (
            f"“{file_name}” has another version. An update can be undone. {kept}"
            if differs
            else f"Nothing differs in “{file_name}”."
        )
        name = f"The party {clash.name}" if clash.is_party else clash.name
        rest = Tick("Do the same for the rest")
        safe = differs and not clash.warnings
        skip = Button("Keep mine", self.reject, "plain" if safe else "primary")
        both = Button("Keep both", lambda: self._decide("both"))
        update = Button(
            "Update mine", lambda: self._decide("update"), "primary" if safe else "plain"
        )
        self.finished.connect(lambda: decided(self._verdict, rest.value))
        self.present(
            900 if differs else 480,
            min(230 + 40 * len(clash.warnings) + 23 * len(clash.differences), 600) * differs,
            Prose(f"{name} is already in your roster", "heading"),
            Prose(f"{about} {_MEMBERS}" if clash.is_party else about, "muted"),
            *(Prose(warning, "strong", "harm") for warning in clash.warnings),
            *[(table, 1)] * differs,
            row(*[rest] * more, None, skip, both, *[update] * differs),
        )
        usual = update if safe else skip
        usual.setDefault(True)
        usual.setFocus()

    def _decide(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self.accept()
