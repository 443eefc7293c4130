"""Where typing goes after a click on a chip that shows or hides a number."""

from typing import TypeVar

from scarbook.ui.panels.dice_tray import DiceTray
from scarbook.ui.widgets.controls import Chips, Stepper

T = TypeVar("T")


def typing_follows(chips: Chips[T], field: Stepper) -> None:
    """To the field while it shows, and otherwise to the dice. Call it once both are in the form."""

    def follow() -> None:
        window = chips.window()
        if not chips.isVisible() or chips.isAncestorOf(window.focusWidget()):
            return  # The arrow keys are moving the choice.
        if field.isVisible():
            field.setFocus()
            field.entry.selectAll()
        elif tray := window.findChild(DiceTray):
            tray.take_focus()

    chips.changed.connect(follow)
