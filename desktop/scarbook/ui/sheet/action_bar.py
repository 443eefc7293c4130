"""The row of action buttons over a sheet."""

from collections.abc import Sequence

from PySide6.QtWidgets import QMenu, QWidget

from scarbook.ui.plain_text import as_caption
from scarbook.ui.session.action import Action, Opens
from scarbook.ui.session.session import Opener, Session
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Flow, row
from scarbook.ui.widgets.text import explain, restyle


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


class ActionBar(QWidget):
    def __init__(self, session: Session, actions: Sequence[Action]) -> None:
        super().__init__()
        self._session = session
        self._buttons: list[tuple[Button, list[Action]]] = []
        flow, end = Flow(gap=8), Flow(gap=8)
        groups: dict[str, list[Action]] = {}
        for action in actions:
            if action.place != "menu":
                groups.setdefault(action.group or action.name, []).append(action)
        for name, group in groups.items():
            button = menu_button(session, name, group) if group[0].group else self._button(group[0])
            button.setProperty("topic", group[0].topic)
            self._buttons.append((button, group))
            (end if group[0].place == "bar-end" else flow).add(button)
        row((flow, 1), end, on=self)

    def _button(self, action: Action) -> Button:
        button = Button(action.name.removesuffix("…"), lambda: action.run(self._session))
        if action.shortcut:
            explain(button, action.key_words())
        return button

    def refresh(self) -> None:
        for button, group in self._buttons:
            offered = any(action.when(self._session) for action in group)
            button.setEnabled(offered)
            if group[0].hides:
                button.setVisible(offered)

    def mark(self, opener: Opener | None) -> None:
        """Light the button whose panel is open."""
        for button, group in self._buttons:
            act = group[0].act
            # Not `setChecked`, which would make it a check box to a screen reader.
            restyle(
                button, "panel", "open" if isinstance(act, Opens) and act.opened(opener) else ""
            )
