"""Buttons and inputs. Each input has `value`, and a `changed` signal."""

from collections.abc import Callable, Iterable, Sequence
from heapq import nlargest
from typing import Generic, Literal, Protocol, TypeVar, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QSize, QStringListModel, Qt, Signal, SignalInstance
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QCompleter,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from scarbook.rules.amounts import read_sum, read_whole
from scarbook.rules.limits import NOTE_LENGTH
from scarbook.rules.outcome import Refusal
from scarbook.ui.plain_text import as_caption
from scarbook.ui.theme import px
from scarbook.ui.widgets.layout import Flow, row
from scarbook.ui.widgets.text import explain

T = TypeVar("T")
Options = Sequence[tuple[T, str]]  # Each value with its words.
ButtonRole = Literal["plain", "primary", "link", "quiet", "chip", "token", "step", "menu"]
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


@runtime_checkable
class Changing(Protocol):
    @property
    def changed(self) -> SignalInstance: ...


class Input(Changing, Protocol[T]):
    value: T


class Button(QPushButton):
    def __init__(
        self, text: str, act: Callable[[], object] | None = None, role: ButtonRole = "plain"
    ) -> None:
        super().__init__()
        self.set_text(text)
        self.setProperty("role", role)
        self.setAutoDefault(False)
        # A click leaves the focus where it was, so the ring shows only for the keyboard.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if act:
            self.clicked.connect(lambda: act())

    def set_text(self, text: str, most: int = 32) -> None:
        self.setText(as_caption(text, most))
        self.setAccessibleName(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On a switch, Enter belongs to the form around it.
        if event.key() in ENTER and self.property("role") != "chip" and not self.menu():
            self.click()
        else:
            super().keyPressEvent(event)


def left_to_menus(event: QKeyEvent, can_undo: bool, can_redo: bool) -> bool:
    """Whether an editor is asked about a Ctrl+letter that it would swallow to no purpose."""
    if event.type() != QEvent.Type.ShortcutOverride:
        return False
    key = QKeySequence.StandardKey
    if event.matches(key.Undo) or event.matches(key.Redo):
        return not (can_undo if event.matches(key.Undo) else can_redo)
    if event.matches(key.Paste):
        return not QGuiApplication.clipboard().text()
    control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
    letter = Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z
    return control and letter and not any(map(event.matches, (key.SelectAll, key.Copy, key.Cut)))


class _Suggestions(QCompleter):
    """A click elsewhere closes the list, and would otherwise do nothing more."""

    def close_if_done(self, typed: str) -> None:
        """With nothing more to offer, the list would only cover the next field."""
        whole = self.completionCount() == 1 and self.currentCompletion() == typed
        if whole and (popup := self.popup()):
            popup.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        taken = super().eventFilter(watched, event)
        pressed = event.type() == QEvent.Type.MouseButtonPress
        if pressed and isinstance(event, QMouseEvent) and not QApplication.activePopupWidget():
            under = QApplication.widgetAt(event.globalPosition().toPoint())
            if isinstance(under, QAbstractButton):
                under.animateClick()
            elif isinstance(under, QLineEdit):
                under.setFocus()
        return taken


class TextField(QLineEdit):
    """A line of text, about `letters` wide, or as wide as there is room for."""

    changed = Signal()

    def __init__(
        self, text: str = "", hint: str = "", *, letters: int = 0, suggestions: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self._letters = letters
        # Past every limit, so that a long paste is refused and not cut in silence.
        self.setMaxLength(NOTE_LENGTH + 1)
        self.setText(text)
        self.setPlaceholderText(hint)
        self.textChanged.connect(self.changed)
        if letters:
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if suggestions:
            self.suggest(suggestions)

    @property
    def value(self) -> str:
        return self.text()

    @value.setter
    def value(self, text: str) -> None:
        self.setText(text)

    def suggest(self, suggestions: Sequence[str]) -> None:
        if (known := self.completer()) and isinstance(model := known.model(), QStringListModel):
            model.setStringList(suggestions)
            return
        completer = _Suggestions(list(suggestions), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)
        # Once Qt has shown the list for this letter.
        self.textEdited.connect(completer.close_if_done, Qt.ConnectionType.QueuedConnection)
        if popup := completer.popup():
            popup.setProperty("popup", True)
            popup.setAccessibleName("Suggestions")

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        if self._letters:
            hint.setWidth(self.fontMetrics().horizontalAdvance("0" * (self._letters + 3)))
        return hint

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and left_to_menus(
            event, self.isUndoAvailable(), self.isRedoAvailable()
        ):
            return False
        return super().event(event)


class OptionalNumber(TextField):
    """A whole number, or blank while it is not known. Reading `number` may refuse."""

    def __init__(
        self, what: str, least: int, most: int, number: int | None = None, hint: str = "?"
    ) -> None:
        letters = 4 if most < 10_000 else 6
        super().__init__("" if number is None else str(number), hint, letters=letters)
        self._bounds = (what, least, most)

    @property
    def number(self) -> int | None:
        return None if self.value.strip() in ("", "?") else read_whole(self.value, *self._bounds)


class Stepper(QWidget):
    """A whole number between − and +. Reading `value` refuses what is not one, or out of range."""

    changed = Signal()

    def __init__(
        self, what: str, least: int, most: int, value: int = 0, *, sums: bool = False
    ) -> None:
        super().__init__()
        self._read = read_sum if sums else read_whole
        self._what, self.least, self.most = what, least, most
        self.entry = TextField(str(value), letters=max(len(str(most)), 2))
        self.entry.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.entry.setAccessibleName(what)
        self.entry.changed.connect(self.changed)
        less, more = (
            Button("−", lambda: self.step(-1), "step"),
            Button("+", lambda: self.step(1), "step"),
        )
        for button, words in ((less, "less"), (more, "more")):
            button.setAccessibleName(f"{what}, {words}")
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The arrow keys do the same.
            button.setAutoRepeat(True)
        row(less, self.entry, more, gap=2, on=self)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusProxy(self.entry)

    @property
    def value(self) -> int:
        return self._read(self.entry.text(), self._what, self.least, self.most)

    @value.setter
    def value(self, value: int) -> None:
        self.entry.setText(str(value))

    def step(self, by: int) -> None:
        try:
            wanted = self.value + by
        except Refusal:
            wanted = 0
        self.value = min(max(wanted, self.least), self.most)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.step(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)


class Tick(QCheckBox):
    changed = Signal()

    def __init__(self, text: str, value: bool = False) -> None:
        super().__init__(as_caption(text, 60))
        self.setAccessibleName(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setChecked(value)
        self.toggled.connect(self.changed)

    @property
    def value(self) -> bool:
        return self.isChecked()

    @value.setter
    def value(self, value: bool) -> None:
        self.setChecked(value)


class Chips(Flow, Generic[T]):
    """One of a few options, all in view. `offer` keeps the choice where it still stands."""

    changed = Signal()

    def __init__(self, options: Options[T] = (), value: T | None = None) -> None:
        super().__init__()
        self._options: list[tuple[T, str]] = []
        self._group = QButtonGroup(self)
        self._group.idClicked.connect(self.changed)
        self._group.idToggled.connect(self._tab_to_chosen)
        self.offer(options, value)

    def offer(self, options: Options[T], value: T | None = None) -> None:
        if value is None and self._options:
            value = self.value
        if len(options) != len(self._options):
            for old in self._group.buttons():
                self._group.removeButton(old)
            self.clear()
            for index in range(len(options)):
                chip = Button("", role="chip")
                chip.setCheckable(True)
                chip.setAutoExclusive(True)  # A screen reader then calls it a radio button.
                self._group.addButton(chip, index)
                self.add(chip)
        self._options = list(options)
        for index, (option, words) in enumerate(options):
            button = self._group.button(index)
            button.setText(as_caption(words, 30))
            button.setAccessibleName(words)
            if index == 0 or option == value:
                button.setChecked(True)

    def _tab_to_chosen(self) -> None:
        """Tab stops once, on the chosen one. The arrow keys move the choice."""
        for chip in self.widgets:
            chosen = chip is self._group.checkedButton()
            chip.setFocusPolicy(Qt.FocusPolicy.TabFocus if chosen else Qt.FocusPolicy.NoFocus)

    @property
    def value(self) -> T:
        return self._options[self._group.checkedId()][0]

    @value.setter
    def value(self, value: T) -> None:
        self.offer(self._options, value)
        self.changed.emit()


def _opens_a_list(event: QKeyEvent) -> bool:
    alt = event.modifiers() & Qt.KeyboardModifier.AltModifier
    return bool(alt) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)


class Pick(QComboBox, Generic[T]):
    """One of many options, in a drop-down list."""

    changed = Signal()

    def __init__(self, options: Options[T] = (), value: T | None = None) -> None:
        super().__init__()
        self._options: list[tuple[T, str]] = []
        self._longest: list[str] = []
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.offer(options, value)
        self.currentIndexChanged.connect(self.changed)

    def offer(self, options: Options[T], value: T | None = None) -> None:
        if value is None and self._options:
            value = self.value
        self.blockSignals(True)
        if list(options) != self._options:
            self._options = list(options)
            self.clear()
            self.addItems([words for _, words in options])
            self._longest = nlargest(5, (words for _, words in options), key=len)
            self.updateGeometry()
        values = [option for option, _ in options]
        self.setCurrentIndex(next((n for n, each in enumerate(values) if each == value), 0))
        self.blockSignals(False)

    @property
    def value(self) -> T:
        return self._options[self.currentIndex()][0]

    @value.setter
    def value(self, value: T) -> None:
        self.setCurrentIndex([option for option, _ in self._options].index(value))

    def event(self, event: QEvent) -> bool:
        asked = event.type() == QEvent.Type.ShortcutOverride
        if asked and isinstance(event, QKeyEvent) and _opens_a_list(event):
            event.accept()  # Here it opens the list, and does not go to another character.
            return True
        return super().event(event)

    def sizeHint(self) -> QSize:
        """For its longest option. It shrinks where it must."""
        hint, metrics = super().sizeHint(), self.fontMetrics()
        words = max(map(metrics.horizontalAdvance, self._longest), default=0)
        return QSize(min(words + px(38) + 2, px(280)), hint.height()).expandedTo(hint)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling past it must not change it.


class Several(Button, Generic[T]):
    """Any number of options, ticked in a drop-down menu."""

    changed = Signal()

    def __init__(self, options: Options[T] = ()) -> None:
        super().__init__("", role="menu")
        self._options: list[tuple[T, str]] = []
        self._menu = QMenu(self)
        self._menu.triggered.connect(self._ticked)
        self.setMenu(self._menu)
        self.offer(options)

    def offer(self, options: Options[T], value: Iterable[T] | None = None) -> None:
        ticked = tuple(self.value if value is None else value)
        if list(options) != self._options:
            self._options = list(options)
            self._menu.clear()
            for _, words in options:
                self._menu.addAction(as_caption(words)).setCheckable(True)
        for (option, _), action in zip(self._options, self._menu.actions(), strict=True):
            action.setChecked(option in ticked)
        self._sum_up()

    def _chosen(self) -> list[tuple[T, str]]:
        pairs = zip(self._options, self._menu.actions(), strict=True)
        return [option for option, action in pairs if action.isChecked()]

    @property
    def value(self) -> tuple[T, ...]:
        return tuple(option for option, _ in self._chosen())

    @value.setter
    def value(self, value: Iterable[T]) -> None:
        self.offer(self._options, value)
        self.changed.emit()

    def _ticked(self) -> None:
        self._sum_up()
        self.changed.emit()

    def _sum_up(self) -> None:
        words = ", ".join(words for _, words in self._chosen()) or "None"
        self.setText(as_caption(words, 22))
        explain(self, words)
