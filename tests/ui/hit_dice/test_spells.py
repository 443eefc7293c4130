import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView

from scarbook.rules.hit_dice.character import Span
from scarbook.rules.hit_dice.defence import armour_class
from scarbook.rules.hit_dice.spell_list import learn_several
from scarbook.rules.hit_dice.unlisted import unlisted_item
from scarbook.ui.hit_dice import lazy
from tests.painting import Painting, pixels
from tests.player import LEFT
from tests.rules.hit_dice.people import BOOK, learn, made, spell
from tests.ui.hit_dice.test_sheet import turn_to


def caster(*names, **fields):
    book = [spell(name) for name in names]
    return learn_several(made("Wizard", 7, name="Orrin", **fields), book, prepare=True).character


def names(player):
    return [row[0] for row in player.rows("Listed spells")]


def test_a_book_of_16_is_filled_and_prepared_with_no_typing(player):
    player.add(made("Wizard", 7, alignment="neutral"))
    player.click("Add spells")
    assert [name for name in names(player) if name[-1].isdigit()] == [
        f"Magic {level}" for level in (1, 2, 3, 4)
    ]
    for name in BOOK:
        player.click_row("Listed spells", name)
    player.click("Add 16 spells")
    assert sorted(each.name for each in player.character.spells) == sorted(BOOK)
    for name in ("Web", "Fire Ball"):
        player.click_row("Spells to prepare", name)
    player.step("Spells to prepare", "Sleep", 1)
    player.click_row("Spells to prepare", "Shield")
    assert "only 2 slots of level 1" in player.reads()
    player.click_row("Spells to prepare", "Shield")
    player.go()
    assert "Sleep, 2 ready\nWeb, 1 ready\nFire Ball, 1 ready" in player.reads()
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert player.character.spells == ()


def test_a_heading_ticks_its_list_and_ticks_outlive_a_search(player):
    player.add(caster("Cure Light Wounds"))
    player.click("Add spells")
    player.click_row("Listed spells", "Cleric 1")
    player.fill("Search the spells", "teleport")
    player.keys("Tab", "Space", "Return")
    book = player.character.spells
    assert (len(book), sum(each.cleric for each in book)) == (9, 8)


def test_enter_takes_a_typed_name_along_with_the_ticks(player):
    player.add(made("Wizard", 7))
    player.click("Add spells")
    player.click_row("Listed spells", "Sleep")
    player.fill("Search the spells", "fire ball\n")
    assert {each.name for each in player.character.spells} == {"Sleep", "Fire Ball"}


def test_a_found_spell_whose_tick_was_cleared_is_left_out(player):
    player.add(made("Wizard", 7))
    player.click("Add spells")
    player.click_row("Listed spells", "Sleep")
    player.fill("Search the spells", "fire ball")
    player.keys("Tab", "Space", "Space", "Return")
    assert [each.name for each in player.character.spells] == ["Sleep"]


def test_enter_takes_a_typed_name_and_an_unlisted_one_is_written(player):
    player.add(made("Elf", 2, magic=True))
    player.click("Add spells")
    player.keys("Return")
    assert player.character.spells == ()
    player.type("fireball\n")
    player.click("Add spells")
    player.type("Witchfire\n")
    player.fill("Lasts", "2 rounds per level\n")
    ball, own = player.character.spells
    assert (ball.name, own.name, own.lasts) == (
        "Fire Ball",
        "Witchfire",
        Span(per_level=2, unit="rounds"),
    )


def test_only_a_caster_has_cast_and_the_card(player):
    def offered():
        buttons = player.window.findChildren(QAbstractButton)
        return {"Cast", "Add spells"} & {b.accessibleName() for b in buttons if b.isVisible()}

    player.add(made())
    assert not offered()
    player.add(made("Wizard"))
    assert offered() == {"Cast", "Add spells"}
    player.click("Cast")
    assert "The spell book is empty" in player.reads()
    player.click("Add spells")
    player.fill("Search the spells", "sleep, magic missile\n")
    player.go()
    assert [each.name for each in player.character.spells] == ["Sleep", "Magic Missile"]
    player.keys("Esc", "Ctrl+8")
    assert "No spell is ready" in player.reads()


def test_a_friend_is_healed_in_three_clicks_and_one_undo_step(player):
    seo = player.add(replace(made(party="Moles"), hd=1))
    player.add(caster("Sleep", "Cure Light Wounds", party="Moles"))
    player.click("Cast")
    player.click("Cure Light Wounds")
    assert [line.words for line in player.window.host.odds if line.words] == [
        "1 HD 50%",
        "2 HD 50%",
    ]
    player.dice("5")
    assert (player.roster.load(seo).character.hd, player.character.spells[1].spent) == (2, 1)
    player.keys("Ctrl+Z")
    assert (player.roster.load(seo).character.hd, player.character.spells[1].spent) == (1, 0)


def test_a_prepared_spell_is_cast_from_the_sheet_in_two_clicks(player):
    player.add(caster("Sleep", "Fire Ball"))
    player.click("Fire Ball, 1 ready")
    player.go()
    assert player.journal()[0].startswith("Casting Fire Ball: ")
    assert not player.find("Fire Ball, 1 cast").isEnabled()


def test_typed_spells_take_their_details_in_one_click(player):
    player.add(learn(made("Wizard"), "magic missile", 1, note="Green").character)
    turn_to(player, "Spells")
    player.click("Fill in details")
    missile = player.character.spells[0]
    assert (missile.power, missile.note) == (spell("Magic Missile").power, "Green")
    assert "Fill in details" not in player.reads()


def test_a_spell_saved_to_the_library_is_offered_to_others(player):
    player.add(learn(made("Wizard"), "Witchfire", 1, note="Green.\n\nCold.").character)
    turn_to(player, "Spells")
    player.click_row("Spell book", "Witchfire").open_menu()
    player.popup("Save to the library")
    player.add(made("Wizard", name="Orrin"))
    player.menu("Play", "Add spells")
    player.click_row("Listed spells", "Witchfire")
    player.go()
    assert player.character.spells[0].text == "Green.\n\nCold."


def test_a_players_own_spell_has_dice_effects_and_paragraphs(player):
    player.add(made("Wizard"))
    player.menu("Play", "Write a spell")
    player.fill("Name", "Ward")
    player.fill("What it does", "Blue.")
    player.keys("Shift+Return")
    player.type("Cold.")
    player.choose("Effect on", "AC")
    assert "must last for some rounds, turns or days" in player.reads()
    player.fill("Lasts", "1 day per level")
    player.click("Dice")
    player.fill("Dice", "1d4\n")
    assert player.character.spells[0].text == "Blue.\nCold."
    before = armour_class(player.character).value
    player.click("Prepare")
    player.click_row("Spells to prepare", "Ward")
    player.go()
    player.click("Ward, 1 ready")
    player.dice("3")
    assert player.journal()[0].startswith("Casting Ward: 3")
    assert armour_class(player.character).value == before + 1
    player.menu("Play", "Rest", "Day's rest")
    assert armour_class(player.character).value == before


def test_the_librarys_editor_needs_no_character_and_keeps_every_part(player):
    saved = []
    for name in ("Fire Ball", "Snake Charm"):
        player.session.open(lazy.library_spell_panel, spell(name), saved.append)
        player.go()
    assert saved == [spell("Fire Ball"), spell("Snake Charm")]


def test_a_description_is_whole_under_its_spell_and_a_click_there_casts_nothing(player):
    player.add(caster("Sleep"))
    turn_to(player, "Spells")
    book = player.find("Spell book", QAbstractItemView)
    assert any(words.endswith("stay awake.") for words in Painting(book).words)
    cast = book.visualRect(book.rows.index_of(player.character.spells[0].id).siblingAtColumn(3))
    QTest.mouseClick(book.viewport(), LEFT, pos=cast.bottomLeft() + QPoint(9, -5))
    assert not player.window.panel and player.character.spells[0].ready


def test_bless_goes_on_everyone_for_one_slot_and_is_undone_at_once(player):
    player.add(made(name="Seo", party="Crew"))
    player.add(caster("Bless", party="Crew"))
    player.click("Cast")
    player.click("Everyone")
    player.go()
    members = player.session.selection.members
    assert [[t.amount for t in each.adjusting("attack")] for each in members()] == [[1], [1]]
    assert player.character.spells[0].spent == 1
    player.keys("Ctrl+Z")
    assert [each.traits for each in members()] == [(), ()]


def test_shield_is_on_its_caster_with_no_question(player):
    player.add(caster("Shield"))
    player.click("Cast")
    assert "Someone else" not in player.reads()
    player.go()
    assert armour_class(player.character).value == 6


@pytest.mark.parametrize("size", [(683, 768), (1366, 768)])
def test_no_spell_moves_under_the_pointer_while_preparing(player, size):
    player.window.resize(*size)
    book = [spell(name) for name in ("Sleep", "Cure Light Wounds", "Web")]
    player.add(learn_several(made("Wizard", 7), book).character)
    player.menu("Play", "Prepare spells")
    table = player.find("Spells to prepare", QAbstractItemView)

    def last_row():
        place = table.visualRect(table.model().index(1, 0)).topLeft()
        return table.mapTo(player.window, place)

    before = last_row()
    for name in ("Sleep", "Cure Light Wounds"):
        player.click_row("Spells to prepare", name)
        assert last_row() == before


def test_a_typed_scroll_lands_on_a_foe(player):
    player.add(made(party="Crew", has=[unlisted_item("Scroll of magic missile")]))
    player.keys("Ctrl+Shift+A")
    player.type("ogre\n")
    player.select("Seo")
    player.step("Gear", "Scroll", 0)
    player.dice(5)
    assert player.session.selection.home.party.foes[0].lost == 2


def test_a_scrolls_wrapped_words_stop_short_of_its_button(player):
    player.add(made(has=[unlisted_item("Scroll of fire ball")]))
    gear = player.find("Gear", QAbstractItemView)
    index = gear.model().index(0, 1, gear.model().index(1, 0))
    room, button = gear.visualRect(index), gear.steps(index)[0]
    assert room.height() > 2 * button.height()
    above = QRect(button.left(), room.top() + 1, button.width(), button.top() - room.top() - 2)
    image = Painting(gear.viewport(), above).image
    assert len({pixel for y in range(image.height()) for pixel in pixels(image, y)}) == 1
