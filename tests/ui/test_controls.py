from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from scarbook.ui.widgets.controls import Chips, Pick, TextField
from scarbook.ui.widgets.layout import column
from tests.people import sample


def test_tab_stops_on_the_chosen_chip_and_arrows_move_the_choice(qtbot):
    form, before, chips = QWidget(), TextField(), Chips([("a4", "A4"), ("us", "Letter")], "us")
    qtbot.addWidget(form)
    column(before, chips, on=form)
    with qtbot.waitActive(form):
        form.show()
        form.activateWindow()
    before.setFocus()
    qtbot.keyClick(before, Qt.Key.Key_Tab)
    assert form.focusWidget().text() == "Letter"
    with qtbot.waitSignal(chips.changed):
        qtbot.keyClick(form.focusWidget(), Qt.Key.Key_Left)
    assert (chips.value, form.focusWidget().text()) == ("a4", "A4")


def test_alt_down_opens_a_drop_down_and_stays_with_the_character(player):
    first = player.add(sample(name="Ash"))
    player.add(sample(name="Bran"))
    player.session.selection.select(first)
    player.keys("Ctrl+H")
    pick = player.window.host.findChild(Pick)
    pick.setFocus()
    player.keys("Alt+Down")
    assert pick.view().isVisible() and player.character.name == "Ash"
    pick.hidePopup()
