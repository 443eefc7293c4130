"""The row of action buttons over a sheet."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from scarbook.ui.plain_text import as_caption
from scarbook.ui.session.action import Action, Opens
from scarbook.ui.session.session import Opener, Session
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Flow
from scarbook.ui.widgets.text import explain, restyle

_MORE = "More"
_GAP = 6


def menu_button(session: Session, name: str, actions: Sequence[Action]) -> Button:
    """A button that drops a menu of actions. The menu bar holds their real shortcuts."""
    button = Button(name, role="menu")
    menu = QMenu(button)
    button.setMenu(menu)

    def fill() -> None:
        menu.clear()
        for action in actions:
            item = menu.addAction(f"{as_caption(action.name)}\t{action.key_words()}".strip())
            item.setEnabled(action.when(session))
            item.setProperty("topic", action.topic)
            item.triggered.connect(lambda _=False, action=action: action.run(session))

    menu.aboutToShow.connect(fill)
    return button


class ActionBar(Flow):
    """Always one line. What does not fit goes under More."""

    def __init__(self, session: Session, actions: Sequence[Action]) -> None:
        super().__init__(gap=_GAP)
        self._groups: dict[QWidget, list[Action]] = {}  # By their button.
        self._absent: set[QWidget] = set()
        self._under_more: list[Action] = []
        self._more = menu_button(session, _MORE, self._under_more)
        self._session = session
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        groups: dict[str, list[Action]] = {}
        for action in actions:
            if action.place != "menu":
                groups.setdefault(action.group or action.name, []).append(action)
        self._always_more = groups.pop(_MORE, [])
        for name, group in groups.items():
            button = menu_button(session, name, group) if group[0].group else self._button(group[0])
            button.setProperty("topic", group[0].topic)
            self._groups[button] = group
        self._end = [button for button, group in self._groups.items() if group[0].place != "bar"]
        self.widgets = [*(b for b in self._groups if b not in self._end), self._more, *self._end]
        for widget in self.widgets:
            widget.setParent(self)

    def sizeHint(self) -> QSize:
        size = self._more.sizeHint()
        widths = (b.sizeHint().width() + _GAP for b in self._groups if b not in self._absent)
        return QSize(sum(widths) + size.width() * bool(self._always_more), size.height())

    def minimumSizeHint(self) -> QSize:
        return self._more.sizeHint()

    def arrange(self) -> None:
        if not self.isVisible():
            return
        widths = {b: b.sizeHint().width() + _GAP for b in self.widgets if b not in self._absent}
        more = widths.pop(self._more)
        folded: list[QWidget] = []
        going = sorted(widths, key=lambda b: (b in self._end, self._groups[b][0].folds))
        for button in reversed(going):
            taken = sum(widths.values()) + more * bool(folded or self._always_more)
            if taken - _GAP <= self.width():
                break
            folded.append(button)
            del widths[button]
        hidden = (action for b in self._groups if b in folded for action in self._groups[b])
        self._under_more[:] = [*hidden, *self._always_more]
        if self._under_more:
            widths[self._more] = more
        x = 0
        for widget in self.widgets:
            widget.setVisible(widget in widths)
            if widget in widths:
                if widget in self._end:
                    x = max(x, self.width() + _GAP - sum(widths.get(b, 0) for b in self._end))
                widget.setGeometry(x, 0, widths[widget] - _GAP, self.height())
                x += widths[widget]

    def _button(self, action: Action) -> Button:
        button = Button(action.name.removesuffix("…"), lambda: action.run(self._session))
        if action.shortcut:
            explain(button, action.key_words())
        return button

    def refresh(self) -> None:
        absent: set[QWidget] = set()
        for button, group in self._groups.items():
            offered = any(action.when(self._session) for action in group)
            button.setEnabled(offered)
            if group[0].hides and not offered:
                absent.add(button)
        if absent != self._absent:
            self._absent = absent
            self.updateGeometry()
            self.arrange()

    def mark(self, opener: Opener | None) -> None:
        """Light the button whose panel is open."""
        for button, group in self._groups.items():
            act = group[0].act
            # Not `setChecked`, which would make it a check box to a screen reader.
            restyle(
                button, "panel", "open" if isinstance(act, Opens) and act.opened(opener) else ""
            )
