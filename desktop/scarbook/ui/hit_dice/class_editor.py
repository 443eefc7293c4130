"""The class editor. It is a dialog, since its level table needs more room than a panel has."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt

from scarbook.rules.hit_dice import levels
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.class_shelf import CLASSES, checked, specimen
from scarbook.rules.hit_dice.class_words import about
from scarbook.rules.hit_dice.classes import Class, shipped_classes
from scarbook.rules.hit_dice.ratings import maximum_hd
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import shortened
from scarbook.ui.hit_dice.class_form import ClassForm
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.session.session import Opener, Session
from scarbook.ui.theme import px
from scarbook.ui.widgets.controls import Button, Pick
from scarbook.ui.widgets.dialog import Dialog
from scarbook.ui.widgets.focus import neighbour
from scarbook.ui.widgets.layout import Card, Columns, Scroller, row
from scarbook.ui.widgets.question import discard_question
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Label, Prose, announce

_COLUMNS = (Column("Level"), Column("HD"), Column("Gives", 1))


def class_options(session: Session[HitDiceCharacter]) -> list[tuple[Class, str]]:
    """Those that ship and then the player's own, each with a name that tells it from the rest."""
    options = [(table, table.name) for table in shipped_classes().values()]
    seen = Counter(shipped_classes().keys())
    for table in map(CLASSES.copy_of, session.library.own("hit-dice", "class")):
        seen[table.name] += 1
        count = seen[table.name]
        options.append((table, f"{table.name} ({count})" if count > 1 else table.name))
    return options


class _FormScroller(Scroller):
    def minimumSizeHint(self) -> QSize:
        """So wide that a narrow screen has the table under the form."""
        return QSize(px(440), px(120))


class ClassEditor(Dialog):
    """`then` takes the finished class. A refusal from it is shown, and the editor stays."""

    opener: Opener | None = None

    def __init__(
        self,
        session: Session[HitDiceCharacter],
        table: Class | None,
        then: Callable[[Class], object],
        verb: str = "Save",
        like: Class | None = None,
    ) -> None:
        super().__init__(session.window, "Edit a class" if table else "New class")
        self._original, self._then = table, then
        options = class_options(session)
        if table:
            options.insert(0, (table, f"{table.name}, as it is now"))
        self.start: Pick[Class] = Pick(options, like)
        self.start.setAccessibleName("Start from")
        self.form = ClassForm()
        self.form.name.value, self.form.blurb.value = (
            (table.name, table.blurb) if table else ("", "")
        )
        self.form.fill(self.start.value)
        self.about, self.refusal = Prose(role="muted"), Prose(tone="harm")
        self.table = Table[int]("Level table", _COLUMNS, "", tall=2)
        self._touched = False
        self._refresh()
        self.start.changed.connect(lambda: self.form.fill(self.start.value))
        self.form.changed.connect(self._edited)
        self.form.name.returnPressed.connect(self._finish)
        form, preview = _FormScroller(self.form), Card("Level table", self.about, (self.table, 1))
        preview.body.addStrut(px(400))
        self.lay_out(
            1080,
            760,
            row(Label("Start from a copy of"), (self.start, 1)),
            (Columns((form, 1), (preview, 1)), 1),
            row(
                (self.refusal, 1),
                Button("Cancel", self.reject),
                Button(verb, self._finish, "primary"),
            ),
        )

    def open(self) -> None:
        super().open()
        self.form.name.setFocus()

    def reject(self) -> None:
        if self._touched:
            discard_question(self, self.windowTitle(), super().reject).open()
        else:
            super().reject()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Qt would put a row that is added later at the very end."""
        target = neighbour(self, self.focusWidget(), forward=next)
        if target:
            reason = Qt.FocusReason
            target.setFocus(reason.TabFocusReason if next else reason.BacktabFocusReason)
        return target is not None

    def _edited(self) -> None:
        self._touched = True
        self._refresh()

    def _refresh(self) -> None:
        """The table stays as it last was while a field cannot be read."""
        try:
            table = self.form.read()
        except Refusal as refusal:
            self.refusal.setText(str(refusal))
            return
        self.refusal.setText("")
        self.about.setText(shortened(about(replace(table, blurb="")), 400))
        self.table.show_rows([_row(table, level) for level in range(1, table.top_level + 1)])

    def _finish(self) -> None:
        try:
            table, was = checked(self.form.read()), self._original
            # Under another name it is another class, and no update of the old one applies.
            self._then(
                replace(table, source=was.source) if was and was.name == table.name else table
            )
        except Refusal as refusal:
            self.refusal.setText(str(refusal))
            announce(self, str(refusal))
            return
        self.accept()


def _row(table: Class, level: int) -> Row:
    someone = specimen(table, level)
    total, gives = maximum_hd(someone), " · ".join(levels.row(someone, level))
    hd = str(total.value)
    if table.slower_hit_dice:
        hd += f" (slower {maximum_hd(specimen(table, level, slower=True)).value})"
    return Row(level, (Cell(str(level)), Cell(hd, why=total.why), Cell(gives, why=gives)))
