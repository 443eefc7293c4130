"""Shows the open panel, and plays its rule a request at a time."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QSizePolicy, QWidget
from shiboken6 import isValid

from scarbook.rules.dice import Answer, Request, Roll, roll_on, run, thrown
from scarbook.rules.outcome import Refusal
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.panels.dice_tray import DiceTray
from scarbook.ui.panels.outlook import OddsLine, preview_lines
from scarbook.ui.panels.progress import Progress
from scarbook.ui.session.open_roll import Then
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import ENTER, Button
from scarbook.ui.widgets.focus import neighbour
from scarbook.ui.widgets.layout import Fitted, arranged_once, column, discard, divider, row
from scarbook.ui.widgets.question import discard_question
from scarbook.ui.widgets.text import Prose, announce

_SHORT_TITLE = 22  # Letters. A longer one needs the room beside it.


class PanelHost(QWidget):
    moved = Signal()  # Another panel, or none, is open.

    def __init__(self, session: Session, home: QWidget, shuns: Callable[[QWidget], bool]) -> None:
        """A closing panel gives the focus back, or to `home` if it `shuns` where that came from."""
        super().__init__()
        self.session = session
        self._home = self._came_from = home
        self._shuns = shuns
        self.panel: Panel | None = None
        self._plan: Plan | None = None
        self._progress = Progress()
        self._question: QDialog | None = None
        self._waiting: list[Then] = []  # What the player wanted, once the question is answered.
        self._busy = False  # The open panel is taking its result, so its plan must stand.
        self._touched = False  # The player has changed the open panel's form.
        self._entered_at = 0  # When Enter was last pressed in it, in Qt's milliseconds.
        self.title = Prose(role="heading")
        self.notes = Prose(role="muted")
        self.rolled = Prose()
        self.refusal = Prose()
        self.odds: list[OddsLine] = []
        self._odds = column(gap=0)
        self.tray = DiceTray()
        self.tray.pressed.connect(self.go)
        self.tray.chosen.connect(self._choose)
        self.tray.rest_wanted.connect(lambda: self._advance(None, rolling=True))
        body = QWidget()
        self._body = column(self.notes, None, gap=7, on=body)
        self._scroller = Fitted(body)
        self._close = close = Button("Esc closes", session.close_panel, "quiet")
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._divider = divider()
        parts = (self._scroller, self._odds, self.rolled, self.tray, self.refusal, self._divider)
        self._column = column(row((self.title, 1), close), *parts, gap=7, on=self)
        self._column.insertStretch(2)  # Any spare height at the foot goes over the dice.
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        session.selection.changed.connect(self._character_changed)

    def set_at_foot(self, at_foot: bool) -> None:
        self._divider.setVisible(not at_foot)
        self._column.setSpacing(4 if at_foot else 7)  # Height is scarce there.

    def abandon(self, why: str) -> None:
        """End an open roll where no one can be asked."""
        self._touched = False
        if progress := self._drop_roll():
            progress.note_discarded(self.session, why)

    def show_panel(self, panel: Panel | None, *, focus: bool = True) -> None:
        if not self._busy:
            self._note_soon("It was interrupted.")
        self._mind_focus(opening=panel is not None)
        if self.panel:
            self.panel.changed.disconnect(self._edited)
            self._body.removeWidget(self.panel)
            discard(self.panel)
        # A panel may open the next as it finishes, and that one needs a plan of its own.
        self.panel, self._plan, self._busy = panel, None, False
        self._entered_at, self._touched = 0, False
        self._forget_dice()
        self.setVisible(panel is not None)
        if panel:
            self.title.setText(panel.title)
            self.setAccessibleName(panel.title)
            self._body.insertWidget(0, panel)
            panel.show()
            panel.changed.connect(self._edited)
            self._replan()
        self.moved.emit()
        if panel and focus:
            refused = self._plan is None  # Then the tray has nothing to press.
            first = panel.focusProxy() or (refused and neighbour(panel, None, forward=True))
            if first:
                first.setFocus()
                if isinstance(typing := self.focusWidget(), QLineEdit):
                    typing.selectAll()
            else:
                self.tray.take_focus()
            announce(self, ". ".join([panel.title, *(line.words for line in self.odds)]))

    def _mind_focus(self, *, opening: bool) -> None:
        focus = self.window().focusWidget()
        if focus and self.isAncestorOf(focus):
            back = self._came_from
            if not (isValid(back) and back.isVisible()) or self._shuns(back):
                back = self._home
            back.setFocus(Qt.FocusReason.PopupFocusReason)
        elif opening:
            self._came_from = focus or self._home

    def go(self) -> None:
        """The main button: take the typed dice, or else roll."""
        if not self._progress.steps:
            typed = self.tray.entered.text()
            self.session.typing.save()
            self.tray.entered.setText(typed)
        if self._plan is None:
            self._refuse(self.refusal.text())
            return
        try:
            answer = self.tray.answer()
        except Refusal as refusal:
            self._refuse(str(refusal))
            self.tray.entered.selectAll()
            return
        one_at_a_time = self._progress.steps and self._progress.has_real_dice
        if answer is None and one_at_a_time and self.tray.request:
            answer = thrown(self.tray.request, self.session.chance.randrange)
        self._advance(answer, rolling=answer is None)

    def _choose(self, option: int) -> None:
        self._advance(option, rolling=False)

    def _advance(self, answer: Answer | None, *, rolling: bool) -> None:
        panel, plan = self.panel, self._plan
        if not (panel and plan):
            return
        if not self._progress.steps:
            self._progress = Progress(panel.title, self.session.selection.current)
        progress = self._progress
        kept = len(progress.steps)
        try:
            if answer is not None and self.tray.request:
                progress.steps.append((self.tray.request, answer))
                progress.has_real_dice |= isinstance(self.tray.request, Roll)
            if rolling:
                result = roll_on(plan.rule, progress.steps, self.session.chance.randrange)
            else:
                result = run(plan.rule, progress.answers)
            if isinstance(result, Request):
                self._wait_for(result)
                return
            self._busy = True
            self._guard()
            panel.finish(result)
        except Refusal as refusal:
            del progress.steps[kept:]
            self._busy = False
            self._guard()
            self._refuse(str(refusal))
            return
        finally:
            self._busy = False
        if self.panel is panel:
            self._done(panel)

    def _guard(self) -> None:
        unfinished, idle = self.session.open_roll, not self._busy
        unfinished.ask = self._ask if idle and self._progress.shows_dice else None
        drafted = idle and self._touched and self.panel and self.panel.is_long
        unfinished.ask_about_form = self._ask_about_form if drafted else None

    def _ask_about_form(self, then: Then) -> None:
        def discard_form() -> None:
            self.show_panel(None)
            then()

        if self._question is None:
            self._question = discard_question(self.window(), self.title.text(), discard_form)
            self._question.finished.connect(self._answered)
            self._question.open()

    def _ask(self, then: Then) -> None:
        if self._question is None and self.tray.request:
            self._waiting = []
            self._question = self._progress.question(
                self.window(),
                self.tray.request,
                self._roll_the_rest,
                self._choose_and_go,
                self._discard,
            )
            self._question.finished.connect(self._answered)
            self._question.open()
        self._waiting.append(then)

    def _answered(self) -> None:
        self._question = None
        if self._progress.steps:
            self.tray.take_focus()

    def _roll_the_rest(self) -> None:
        self._advance(None, rolling=True)
        if not self._progress.steps:  # Otherwise it has come to a choice, or was refused.
            self._carry_on()

    def _choose_and_go(self, option: int) -> None:
        self._advance(option, rolling=False)
        if not self._progress.steps:  # Otherwise it wants more dice.
            self._carry_on()

    def _discard(self) -> None:
        self.abandon("The rest was never rolled.")
        self._carry_on()

    def _carry_on(self) -> None:
        waiting, self._waiting = self._waiting, []
        for then in waiting:
            then()

    def _drop_roll(self) -> Progress | None:
        """Go back to the form. It gives what was dropped, if that had shown any dice."""
        progress = self._progress
        self._forget_dice()
        self._replan()
        return progress if progress.shows_dice else None

    def _note_soon(self, why: str) -> None:
        """Not at once, since the roster may be telling of another change."""
        if (progress := self._progress).shows_dice:
            QTimer.singleShot(0, self, lambda: progress.note_discarded(self.session, why))

    def _wait_for(self, request: Request) -> None:
        """Mid-rule, the form and its odds give way to the question."""
        self._scroller.hide()
        self._show_odds(())
        self.refusal.tell("")
        self._guard()
        so_far = self._progress.words()
        with arranged_once(self):
            self.rolled.tell("\n".join(so_far[-4:]))
            self.tray.offer(request, "", headed=True)
            self.tray.rest.setVisible(self._progress.has_real_dice and isinstance(request, Roll))
        self.tray.reset()
        self.tray.take_focus()
        announce(self, ". ".join([*so_far[-1:], request.purpose, request.detail]))

    def _done(self, panel: Panel) -> None:
        if not panel.stays_open:
            self._forget_dice()
            self.show_panel(None)
            return
        for entry in panel.findChildren(QLineEdit):
            entry.setText(entry.text())  # So that Ctrl+Z undoes the action, not the typing.
        mid_rule = self._scroller.isHidden()
        self._forget_dice()
        self._replan()
        if mid_rule:
            self.tray.take_focus()

    def _forget_dice(self) -> None:
        self._progress = Progress()
        self._guard()
        if self._question:
            self._question.reject()
        self.rolled.tell("")
        self.tray.rest.hide()
        self.tray.reset()

    def _character_changed(self) -> None:
        if self.panel and not self._busy and not (self._progress.steps and self._go_on(self.panel)):
            self._note_soon("The sheet changed in the middle of it.")
            self._drop_roll()

    def _go_on(self, panel: Panel) -> bool:
        """Keep the dice so far, if the changed sheet calls for just the same ones."""
        try:
            plan = panel.plan()
            request = self._progress.next_in(plan.rule)
        except Refusal:
            return False
        if request:
            self._plan = plan
            self.tray.offer(request, "", headed=True)
        return request is not None

    def _replan(self) -> None:
        if self.panel is None or self._progress.steps or self._busy:
            return
        plan, result, refused = None, None, ""
        self.panel.blockSignals(True)
        try:
            self.panel.refresh()
            plan = self.panel.plan()
            result = run(plan.rule)
        except Refusal as refusal:
            refused = str(refusal)
        finally:
            self.panel.blockSignals(False)
        self._plan = None if refused else plan
        notes = list(plan.notes if plan else ())
        if plan and plan.preview:
            notes += preview_lines(result)
        request = result if isinstance(result, Request) else None
        headed = not (plan and plan.odds and isinstance(request, Roll))
        with arranged_once(self):
            self.title.setText(self.panel.title)
            self._close.setText("Esc" if len(self.panel.title) > _SHORT_TITLE else "Esc closes")
            self.notes.tell("\n".join(notes))
            self._scroller.show()
            self._show_odds(plan.odds if plan else ())
            self.tray.offer(request, plan.verb if plan else "Not yet", headed=headed)
            self.tray.button.setEnabled(not refused)
            self.refusal.set_tone("plain")
            self.refusal.tell(refused)

    def _show_odds(self, odds: tuple[Odds, ...]) -> None:
        while len(self.odds) < len(odds):
            self.odds.append(OddsLine())
            self._odds.addWidget(self.odds[-1])
        for number, line in enumerate(self.odds):
            line.show_odds(odds[number] if number < len(odds) else None)

    def _refuse(self, words: str) -> None:
        self.refusal.set_tone("harm")
        self.refusal.tell(words)
        announce(self, words)

    def _edited(self) -> None:
        self._entered_at, self._touched = 0, True
        self._guard()
        self._replan()

    def _is_slip(self, event: QKeyEvent) -> bool:
        """An Enter hard on the heels of another, which would roll, choose or pick again."""
        soon = 0 < event.timestamp() - self._entered_at < QApplication.doubleClickInterval()
        return event.key() in ENTER and (event.isAutoRepeat() or soon)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
            return
        panel = self.panel
        if self.tray.entered.text() or not self._is_slip(event):
            self.tray.press()
        self._entered_at = event.timestamp() if self.panel in (panel, None) else 0
        if self.panel is None and (focus := self.window().focusWidget()):
            focus.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The first key that goes to whatever had the focus back from a finished panel."""
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if self._is_slip(event):
                return True
            watched.removeEventFilter(self)
        return False
