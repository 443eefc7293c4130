"""Hit Dice's fights, in the window."""

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest

from scarbook.roster.values import LIBRARY
from scarbook.rules.fight import turn_of
from scarbook.rules.hit_dice.character import Spell
from scarbook.rules.hit_dice.spell_list import learn_several
from scarbook.rules.hit_dice.unlisted import unlisted_item
from scarbook.rules.outcome import Edit
from scarbook.rules.party import Companion
from scarbook.rules.powers import Amount, Power
from tests.rules.hit_dice.people import made, spell

OURS = "The party's side"
NAMES = ("Ash", "Bree", "Cole", "Dara")


def add_foes(player, typed):
    player.keys("Ctrl+Shift+A")
    player.fill("Foes to add", typed)
    player.keys("Return")


def party(player):
    return player.session.selection.home.party


def test_a_round_of_four_against_five(player, monkeypatch):
    for name in NAMES:
        player.add(made("Trow", 8, has=["Sword", "Shield"], name=name, party="Crew"))
    add_foes(player, "5 minotaurs")
    assert "Minotaur × 5: 10 HD, AC 5" in player.journal()[0]
    player.click("Next round")
    player.go()
    for number, name in enumerate(NAMES, 1):  # This sets the targets.
        player.click_row(OURS, name)
        player.click_row("Foes", f"Minotaur {number}")
        player.go()
    player.reopen()
    player.select("The party Crew")
    player.session.tab_wanted.emit("Fight")
    assert sum("Has acted" in row for row in player.rows(OURS)) == 4

    clicks, click = [], QTest.mouseClick
    monkeypatch.setattr(QTest, "mouseClick", lambda *a, **k: (clicks.append(1), click(*a, **k)))
    player.click("Next round")
    for name in NAMES:
        player.click_row(OURS, name)
        player.go()
    player.click("Foes attack")
    player.go()
    assert player.result.startswith("The foes attacked")
    fight = party(player).fight
    assert (fight.round, sum(turn.acted for turn in fight.turns), len(clicks)) == (2, 9, 11)

    player.click_row(OURS, "Ash")
    player.go()
    entries = len(player.journal())
    clicks.clear()
    player.go()
    assert (len(player.journal()), len(clicks)) == (entries + 1, 1)


def test_a_lone_character_fights_from_the_sheet(player):
    player.add(made("Trow", 2, has=["Sword"]))
    player.keys("Ctrl+Shift+A")
    player.click("Paste")
    player.fill("Pasted foes", "2 wolves: AC 7 [12], HD 1 or 2, Att 1 × bite (1d6), XP 10 or 20")
    player.click("2")
    assert "Wolf × 2: 2 HD, AC 5" in player.journal()[0]
    player.keys("Ctrl+T")
    player.dice("6")
    assert player.result == "Seo felled Wolf 1"
    player.click("Cleave into another")
    player.dice("5")
    assert player.result == "Seo hit Wolf 2 for 1"
    player.keys("Ctrl+H")
    player.dice("6")
    assert player.character.hd == 2
    player.keys("Esc", "Ctrl+Z")
    assert player.character.hd == 4
    player.keys("Ctrl+Shift+E", "Return")
    assert (party(player).xp_unshared, party(player).fight) == (20, None)


def test_a_name_is_enough_and_a_spell_lands_on_foes(player):
    player.add(learn_several(made("Wizard", 5), [spell("Fire Ball")], prepare=True).character)
    add_foes(player, "2 cultists")
    player.keys("Ctrl+T")
    player.click("AC 6")
    player.dice("5")
    assert player.result == "Seo missed Cultist 1"
    player.keys("Ctrl+8")
    for faces in ("6 5 2 2 2", "1", "5"):
        player.dice(faces)
    assert [(foe.monster.ac, foe.dealt) for foe in party(player).foes] == [(6, 6), (6, 3)]


def test_a_members_sheet_shows_the_result_with_its_dice(player):
    key = player.add(made(has=["Sword"], party="Crew"))
    add_foes(player, "2 goblins")
    player.session.selection.select(key)
    player.keys("Ctrl+T")
    player.dice("5")
    assert (player.result, player.window.card.dice.roll.faces) == ("Seo felled Goblin 1", (5,))
    player.choose("Fight", "Morale")
    player.dice("6 2")
    assert player.result == "Morale of Goblin 2: broken"


def test_slower_hit_dice_convert_a_monster_their_way(player):
    player.add(made(slower_hit_dice=True))
    add_foes(player, "troll")
    assert "Troll: 9 HD, AC 6" in player.journal()[0]


def test_a_foe_is_written_into_the_library(player):
    player.add(made())
    player.session.selection.select(LIBRARY)
    player.choose("New", "Hit Dice foe")
    player.fill("Paste its B/X", "Bog lurker: AC 4, HD 3+1, Att 2 × claw (1d10), ML 8")
    player.keys("Return")
    (entry,) = player.session.library.own("hit-dice", "foe")
    assert (entry.name, entry.content["ac"], entry.content["bx_hd"]) == ("Bog lurker", 6, "3+1")


def test_a_foes_numbers_are_corrected_on_the_board(player):
    player.add(made("Trow", 3))
    add_foes(player, "red dragon")
    (before,) = party(player).foes
    player.click_row("Foes", "Red Dragon")
    player.keys("F2")
    player.fill("HD lost", "4")
    player.fill("AC", "6")
    player.keys("Return")
    (foe,) = party(player).foes
    assert (foe.hd, foe.monster) == (14, replace(before.monster, ac=6))
    player.keys("Ctrl+Shift+K")
    for _ in range(3):
        player.dice("4 1 1")
    assert player.result == "The foes attacked: Seo took 3 damage"


def test_the_cast_panel_says_where_each_dart_goes(player):
    player.add(learn_several(made("Wizard", 6), [spell("Magic Missile")], prepare=True).character)
    add_foes(player, "2 ogres")
    player.keys("Ctrl+8")
    player.click("Tick all")
    assert "2 darts at Ogre 1 and 1 dart at Ogre 2." in player.reads()
    assert "1 dart: 2 HD" in player.reads()
    player.dice("6 4")
    player.dice("2")
    assert [foe.dealt for foe in party(player).foes] == [4, 1]


def test_a_mixed_side_checks_morale_at_once_and_its_xp_is_offered(player):
    player.add(made())
    player.choose("Fight", "Add foes")
    player.fill("Foes to add", "2 orcs\n")
    add_foes(player, "ogre")
    player.choose("Fight", "Morale")
    assert "Ogre breaks on more than 10" in player.reads()
    player.dice("4 4")
    assert player.result == "Morale of Orc × 2: broken"
    assert [foe.down for foe in party(player).foes] == [True, True, False]
    player.keys("Ctrl+Shift+E", "Return")
    player.click("Share out", player.window.card)
    player.go()
    assert player.character.xp == 20


def test_a_breath_comes_from_the_foe_that_has_one_and_is_undone_on_the_card(player):
    player.add(made("Trow", 8))
    add_foes(player, "orc")
    add_foes(player, "white dragon")
    player.choose("Fight", "Foe's breath or spell")
    player.dice("1 1 1")
    assert player.result.startswith("White Dragon's breath for 4 damage")
    player.click("Undo", player.window.card)
    assert player.character.hd == 14


def test_a_member_casts_from_the_board_at_the_foe_that_was_picked(player):
    wizard = made("Wizard", party="Crew")
    player.add(learn_several(wizard, [spell("Magic Missile")], prepare=True).character)
    add_foes(player, "2 ogres")
    player.click_row(OURS, "Seo")
    player.click_row("Foes", "Ogre 2")
    player.click("Cast a spell")
    player.dice("5")
    assert [foe.dealt for foe in party(player).foes] == [0, 2]
    assert player.result == "Seo: Casting Magic Missile: 2 damage"
    assert "Has acted" in player.rows(OURS)[0]


def test_aiming_by_its_key_is_the_archers_turn(player):
    player.add(made(has=["Bow"], perk=["bow"]))
    add_foes(player, "2 goblins")
    player.keys("Ctrl+6")
    assert player.character.fight.aiming
    assert "Has acted" in player.rows(OURS)[0]


def test_a_wand_lands_on_the_foes_ticked_and_takes_the_turn(player):
    player.add(made())
    player.keys("Ctrl+M")
    player.type("Wand of fire balls (3 charges)")
    player.keys("Return", "Esc")
    add_foes(player, "3 minotaurs")
    player.click_row(OURS, "Seo")
    player.keys("Shift+Return")
    player.popup("Use Wand of fire balls")
    player.click("Minotaur 3")
    player.dice("6 6 6 6 6 6")
    player.dice(1)
    player.dice(6)
    assert player.result == "Wand of fire balls: 12 damage, 1 saved for half, 1 foe down"
    assert [foe.dealt for foe in party(player).foes] == [12, 6, 0]
    assert turn_of(party(player), player.character.id).acted
    player.keys("Ctrl+Z")
    assert [foe.dealt for foe in party(player).foes] == [0, 0, 0]


def test_a_spell_of_ones_own_starts_at_the_picked_foe_though_a_save_halves_it(player):
    leeches = Spell(1, "Leeches", power=Power(amount=Amount("2d6", "harm", half_on_save=True)))
    player.add(learn_several(made("Wizard", party="Crew"), [leeches], prepare=True).character)
    add_foes(player, "3 ogres")
    player.click_row(OURS, "Seo")
    player.click_row("Foes", "Ogre 2")
    player.click("Cast a spell")
    player.dice("1 2")
    player.dice("5")
    assert [foe.dealt for foe in party(player).foes] == [0, 1, 0]
    assert player.result == "Seo: Casting Leeches: 1 damage after a save"


def test_what_is_typed_after_a_click_on_typed_damage_is_the_damage(player):
    player.add(made("Trow", 3))
    player.keys("Ctrl+H")
    player.click("Typed damage")
    player.type("2\n")
    assert player.result == "Hit for 2"
    player.click("The foe's dice")
    player.type("1\n")
    assert player.result == "The foe missed"


def test_what_is_typed_after_a_click_on_longer_is_the_days(player):
    player.add(made(party="Crew"))
    player.keys("Ctrl+Shift+G", "Ctrl+3")
    player.click("Longer")
    player.type("5\n")
    assert player.result == "Rest of 5 days"


def test_a_scroll_of_sleep_reaches_foes_from_the_board_and_from_the_gear(player):
    player.add(replace(made(), gear=(unlisted_item("Scroll of Sleep", 2),)))
    add_foes(player, "5 orcs")
    player.click_row(OURS, "Seo")
    player.click_row("Foes", "Orc 2")
    player.click("Cast a spell")
    player.dice("1 2")
    assert player.result == "Scroll of Sleep: 3 B/X HD, 3 foes down"
    player.session.tab_wanted.emit("Sheet")
    player.click_row("Gear", "Scroll of Sleep")
    player.keys("Return")
    player.popup("Use")
    player.dice("1 1")
    assert [foe.down for foe in party(player).foes] == [True] * 5
    assert player.character.gear == ()


@pytest.mark.parametrize("band", ["", "Crew"])
def test_a_ghouls_hit_offers_the_save_until_it_is_rolled(player, band):
    player.add(made("Trow", 3, party=band))
    add_foes(player, "ghoul")
    player.click("Foes attack")
    for face in (5, 1, 1):
        player.dice(face)
    player.click("Save for Seo")
    assert "Seo saves against paralysis" in player.reads()
    player.dice(5)
    assert player.result == "Seo: " * bool(band) + "Easy save made: paralysis"
    assert "Save for Seo" not in player.reads()


def test_a_failed_save_against_paralysis_runs_on_the_sheet(player):
    player.add(made("Trow", 3))
    add_foes(player, "ghoul")
    player.click("Foes attack")
    for face in (5, 1, 1):
        player.dice(face)
    player.click("Save for Seo")
    player.dice(1)
    player.dice("2 3")
    (trait,) = player.character.traits
    assert (trait.name, trait.running.left, trait.running.unit) == ("Paralysed", 5, "turns")
    player.keys("Ctrl+Z")
    assert not player.character.traits


def test_hirelings_are_due_a_loyalty_check_at_the_first_death_and_at_half_down(player):
    for name in NAMES:
        player.add(made(name=name, party="Crew"))
    player.window.page_stack.tabs.turn_to("Followers")
    player.click("Hire someone")
    add_foes(player, "goblin")
    for name, why in (("Ash", "the first death"), ("Bree", ""), ("Cole", "half the party")):
        player.click_row("Foes", "Goblin")
        player.click_row(OURS, name)
        player.dice(6)
        player.dice(1)
        told = player.journal()[0]
        assert (f"Hirelings check loyalty now: {why}" in told) == bool(why), name
        player.keys("Esc")


def test_a_companion_on_paper_adds_a_die_to_the_perk_draft_and_can_take_one(player):
    player.add(made(party="Crew"))
    player.session.commands.commit(
        Edit(replace(party(player), companions=(Companion(1, "Pat"),)), "Pat joins")
    )
    player.keys("Ctrl+Shift+D")
    player.dice("1 1 3")
    player.click("Seo", player.window.host.tray)
    player.click("Pat", player.window.host.tray)
    assert [perk.name for perk in player.character.perks] == ["tough"]
    assert player.journal()[0].count("Pat writes down Bow expertise") == 1


def test_a_foe_known_only_by_name_has_nothing_said_twice_or_alone(player):
    player.add(made())
    add_foes(player, "cultist")
    player.click("Next round")
    assert player.reads().count("those of Cultist are not known") == 1
    player.keys("Esc")
    player.click_row("Foes", "Cultist")
    player.click_row(OURS, "Seo")
    assert "attack." not in player.reads(player.window.host).lower().split("\n")
    player.click("1 die")
    player.click("2 damage")
    player.dice(1)
    assert "An attack of 1 die, critical 2." in player.reads()


def test_a_tight_sheet_names_the_class(player):
    player.window.resize(683, 768)
    player.add(made("Hobbit"))
    assert "Hobbit" in player.reads().split("\n")
