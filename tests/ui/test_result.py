"""The result card."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QColor

from scarbook.rules.events import Rolled
from scarbook.rules.hit_dice.levels import set_xp
from scarbook.rules.hit_dice.skills import tokens
from scarbook.ui.shell.result import deciding
from scarbook.ui.theme import colours
from tests.painting import Painting
from tests.people import sample
from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import person
from tests.screens import unfold


def scar(player):
    player.keys("Ctrl+H")
    player.type("6")
    player.dice(5)


def test_a_result_shows_its_die_its_words_and_its_lines(player):
    player.add(person())
    assert player.result == ""
    scar(player)
    card = player.window.card
    assert (player.result, card.dice.roll.faces) == ("Hit for 6, edged, and scarred", (5,))
    assert "Scar die [5] beats passive Fortitude 3." in player.reads(card)
    assert player.notice == ""


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_card_is_painted_in_its_tone_with_its_die_and_lines(player, theme):
    player.window.set_theme(theme, 100)
    player.add(person())
    scar(player)
    card = player.window.card

    def painted(widget):
        image = card.grab().toImage().copy(widget.rect().translated(widget.mapTo(card, QPoint())))
        points = ((x, y) for x in range(image.width()) for y in range(image.height()))
        return {QColor(image.pixel(*point)).name() for point in points}

    assert {colours().accent_soft, colours().accent} <= painted(card.headline)
    assert {colours().card, colours().good} <= painted(card.dice)
    assert colours().foreground in painted(card.lines)


@pytest.mark.parametrize(
    ("die", "words"), [(5, "Tam is scarred, and the tougher for it"), (1, "Tam is scarred")]
)
def test_a_scar_has_a_headline_until_it_is_undone(player, die, words):
    player.add(person())
    player.keys("Ctrl+H")
    player.type("6")
    player.dice(die)
    assert player.window.card.headline.text() == words
    player.keys("Ctrl+Z")
    assert not player.window.card.headline.isVisible()


def test_a_level_and_a_death_have_a_headline_and_an_emblem(player):
    player.add(set_xp(made("Trow", 1, name="Seo"), 2000).character)
    player.click("Level up")
    player.go()
    card = player.window.card
    assert (card.headline.text(), Painting(card.dice).words) == ("Level 2!", ["2"])
    assert Painting(card.dice).commonest("gold", "foreground") == "gold"
    player.menu("Edit", "Mark as dead")
    assert (card.headline.text(), Painting(card.dice).words) == ("Seo has fallen", ["†"])


def test_a_panel_for_one_use_has_the_top_of_the_column(player):
    player.add(person())
    scar(player)
    player.menu("Play", "Add a trait")
    window = player.window
    top = window.host.y()
    assert top < window.card.y() < window.journal.y()
    unfold(player)
    assert (window.host.y(), window.card.isVisible()) == (top, False)


@pytest.mark.parametrize("game", ["Nerve", "Hit Dice"])
def test_a_new_character_opens_on_their_sheet(player, game):
    player.add(sample(game.lower().replace(" ", "-")))
    tabs = player.window.page_stack.tabs
    tabs.turn_to("House rules")
    player.keys("Ctrl+N")
    player.click("Cancel")
    assert tabs.current == "House rules"
    player.keys("Ctrl+N")
    player.click("Random character")
    assert tabs.isVisible() and tabs.current == "Sheet"


def test_the_deciding_roll_is_the_last_that_could_be_won():
    attack, damage = Rolled("Attack", (7,), 20, (7, 8)), Rolled("Damage", (4,), 6)
    assert [deciding(each) for each in ([attack, damage], [damage], [])] == [attack, damage, None]


def test_secret_dice_never_show(player):
    player.add(person())
    player.menu("Play", "More", "Negotiate")
    player.dice("6 5")
    assert player.result == ""
    player.dice(6)
    assert (player.result, player.window.card.dice.roll) == ("Proposal refused", None)


def test_it_follows_undo_and_redo(player):
    player.add(person())
    player.keys("Ctrl+K")
    player.dice(1)
    player.dice(20)
    player.click("Undo", player.window.card)
    assert player.result == "Undone: Fortitude check failed"
    assert not player.window.card.undo.isVisible()
    player.keys("Ctrl+Z")
    assert player.result == "Undone: Fortitude check passed"
    player.click("Redo", player.window.card)
    assert (player.result, player.window.card.dice.roll.faces) == ("Fortitude check passed", (1,))


def test_it_follows_the_selection(player):
    player.add(person(name="Bran"))
    player.add(person(name="Tam"))
    scar(player)
    player.select("Bran")
    assert player.result == ""
    player.select("Tam")
    assert player.result.endswith("scarred")


def test_its_undo_link_goes_once_undo_would_take_something_else(player):
    player.add(person())
    scar(player)
    player.fill("Write in the journal", "Ouch\n")
    assert player.result.endswith("scarred")
    assert not player.window.card.undo.isVisible()


def test_the_keyboard_reaches_it(player):
    player.add(person())
    player.keys("Ctrl+K")
    player.dice(1)
    player.window.sidebar.list.setFocus()
    player.keys("F6", "F6")
    assert player.focus.accessibleName().startswith("Result: Fortitude check passed. Rolled [1]")
    player.keys("Tab")
    assert player.focus is player.window.card.undo


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080), (683, 768)])
@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
def test_the_panel_stays_put_between_rolls(player, game, size):
    player.window.resize(*size)
    player.add(sample(game))
    player.keys("Ctrl+K")
    places = set()
    for _ in range(8):  # Some of them pass, and some fail and offer a next step.
        places.add(player.window.host.tray.button.mapTo(player.window, QPoint()).toTuple())
        player.go()
    assert len(places) == 1
    assert len(player.journal()) == 9


@pytest.mark.parametrize("leave", [("Return",), ("Ctrl+K",), ("Alt+Up",), ("Tab",), ("Ctrl+Q",)])
def test_a_scar_is_saved_at_once_and_its_description_however_the_player_leaves(player, leave):
    player.add(person(name="Bran"))
    tam = player.add(person(name="Tam"))
    scar(player)
    assert [each.description for each in player.character.scars] == [""]
    player.type("A bite")
    player.keys(*leave)
    assert [each.description for each in player.roster.load(tam).character.scars] == ["A bite"]


def test_a_refused_name_stays_in_the_field(player):
    player.add(set_xp(made("Trow", 3), 8000).character)
    player.click("Level up")
    player.dice(2)
    assert (player.character.level, len(tokens(player.character))) == (4, 1)
    player.type("x" * 500 + "\n")
    assert player.notice
    assert len(player.window.card.field.text()) == 500
    player.fill("Name the new skill", "Bow expertise\n")
    assert player.character.expert("bow")


def test_a_failed_skill_roll_is_saved_before_a_skill_is_offered(player):
    player.add(made(background=""))
    player.keys("Ctrl+K")
    player.dice(2)
    assert player.journal()[0].startswith("Skill roll failed")
    player.click("Declare a skill now")
    player.type("Etiquette")
    player.dice(6)
    assert player.result == "Etiquette roll passed"
    assert "It added [6] to [2], needed" in player.journal()[0]


def test_enter_after_a_save_that_ends_the_fight_does_nothing(player):
    for fate in range(1, 7):
        player.add(made(name=f"Seo {fate}"))
        player.keys("Ctrl+D")
        player.click("Breath")
        player.fill("Damage", "9")
        player.dice(1)
        player.dice(fate)
        after = player.character, player.journal()
        if after[0].dead or after[0].unconscious:
            player.keys("Return", "Return")
            assert (player.character, player.journal()) == after
        player.keys("Esc")
    assert any(each.standing == "dead" for each in player.roster.characters().values())


@pytest.mark.parametrize("part", ["card", "journal"])
def test_a_closing_panel_never_gives_the_focus_back_to_undo(player, part):
    player.add(person())
    player.keys("Ctrl+U", "Return")
    getattr(player.window, part).undo.setFocus()
    player.keys("Ctrl+U", "Return", "Return")
    assert player.character.nerve == person().nerve - 2


def test_no_die_decides_what_several_characters_rolled():
    ash, bran = (Rolled("Initiative", (9,), 20, (1, 2), who) for who in ("ash", "bran"))
    assert (deciding([ash, ash]), deciding([ash, bran])) == (ash, None)


def test_a_scar_is_laid_out_before_it_is_painted(player):
    class Watcher(QObject):
        def eventFilter(self, watched, event):
            seen.append(event.type())
            return False

    player.add(sample())
    player.keys("Ctrl+H")
    player.type("6")
    player.qtbot.wait(20)
    seen, watcher = [], Watcher()
    player.window.page_stack.page.tabs.installEventFilter(watcher)
    player.window.host.tray.entered.setText("5")
    player.window.host.go()
    player.qtbot.waitUntil(lambda: QEvent.Type.Paint in seen)
    player.qtbot.wait(20)
    assert QEvent.Type.LayoutRequest not in seen[seen.index(QEvent.Type.Paint) :]
    assert QEvent.Type.LayoutRequest in seen
