from msgspec.structs import replace

from scarbook.rules.fight import turn_of
from scarbook.rules.nerve.character import Round, Skill
from scarbook.rules.nerve.items import Item, Weapon
from tests.rules.nerve.people import aldith, named, person

BOW = Item(name="Bow", reach=5, weapon=Weapon("piercing", missile=True, skill="Archery"))


def panel(player):
    return player.reads(player.window.host)


def test_a_duel_shows_its_odds_and_the_other_grip_first(player):
    player.add(aldith())
    player.click("Attack")
    player.choose("Their weapon", "Spear in two hands")
    assert "Win, and deal deadly piercing\n51%" in panel(player)
    assert "Lose, and take deadly piercing\n23%" in panel(player)
    assert "Draw\n26%" in panel(player)
    assert "In one hand: serious, and 61% to win." in panel(player)


def test_a_lost_duel_with_real_dice_is_one_step_to_undo(player):
    player.add(person("Sword"))
    before = player.character
    player.click("Attack")
    for faces in ("7", "2", "4"):
        assert player.character == before
        player.dice(faces)
    assert player.character.nerve == 2
    assert player.journal()[0].startswith("Duel lost: hit for 4, edged")
    player.keys("Ctrl+Z")
    assert player.character == before


def test_the_grip_is_changed_by_the_attack_that_uses_it(player):
    player.add(aldith())
    player.click("Attack")
    player.choose("Weapon", "Spear in one hand")
    player.dice("20")
    player.dice("20")
    assert named(player.character.gear, "Spear").hands == 1
    assert player.find("Weapon").currentText() == "Spear in one hand"


def test_a_weapon_drawn_to_attack_stays_chosen(player):
    player.add(person("Sword", "Knife"))
    player.click("Attack")
    player.choose("Weapon", "Knife in one hand (draw)")
    player.dice("20")
    player.dice("20")
    assert named(player.character.gear, "Knife").place == "hand"
    assert player.find("Weapon").currentText() == "Knife in one hand"


def test_with_no_fight_a_foes_size_does_not_stick_to_the_next(player):
    player.add(person("Sword"))
    player.click("Attack")
    player.fill("Their total", "11")
    player.click("Name, size")
    player.fill("Foe", "the <b>ogre</b>")
    player.choose("Their size", "Twice")
    assert "Attack the <b>ogre</b>" in panel(player)
    assert "Win, and deal serious edged −1" in panel(player)
    player.keys("Ctrl+D")
    assert "Their d20 hits on 4 to 11\n40%" in panel(player)
    player.dice("10")
    player.dice("2")
    assert player.character.nerve == 4
    assert "Attacked by a foe" in player.journal()[0]
    assert not player.session.selection.home.party.id


def test_a_mace_asks_whether_the_foe_wears_armour(player):
    player.add(person("Mace"))
    player.click("Attack")
    assert "deal deadly blunt" in panel(player)
    player.click("They wear armour")
    assert "deal serious blunt" in panel(player)


def test_the_manner_and_the_weapon_keep_in_step(player):
    player.add(person(BOW, "Knife", trained=["Archery"]))
    player.click("Attack")
    player.choose("Weapon", "Bow")
    assert "Hit on 4 to 8: serious piercing\n25%" in panel(player)
    player.click("Crowd")
    assert player.find("Weapon").currentText().startswith("Knife")
    player.click("Missile")
    assert player.find("Weapon").currentText().startswith("Bow")


def test_chosen_skills_are_remembered_for_that_character_and_weapon(player):
    player.add(aldith())
    player.click("Attack")
    player.click("Name, size")
    player.choose("Skills", "Soldiering")
    player.keys("Esc")
    player.click("Attack")
    assert player.find("Weapon").currentText() == "Spear in two hands"
    assert "armour rating 4 + Hard helmet 1 + Soldiering 4" in panel(player)


def test_a_total_that_is_no_number_is_refused_and_nothing_is_rolled(player):
    player.add(person("Sword"))
    player.click("Attack")
    player.fill("Their total", "lots")
    player.keys("Return")
    assert "Their total must be a whole number" in panel(player)
    assert len(player.journal()) == 1


def test_biding_shows_applies_itself_and_survives_a_restart(player):
    player.add(person("Sword"))
    player.click("Initiative")
    assert "Interrupt a foe on 1 to 5\n25%" in panel(player)
    assert "goes from 22% to 31%" in panel(player)
    player.click("Bide")
    player.reopen()
    assert "Biding +2" in player.reads()
    player.click("Attack")
    assert "+ biding 2" in panel(player)
    player.click("Initiative")
    player.dice("5")
    assert "Has the initiative" in player.reads()
    assert "Biding +2" not in player.reads()


def test_the_actions_used_are_shown_and_never_block(player):
    player.add(person("Sword", round=Round("initiative")))
    player.click("Leg action used")
    player.click("Attack")
    player.click("Crowd")
    player.dice("20")
    assert player.find("Arm action used").isChecked()
    player.dice("19")
    assert player.character.round == Round("initiative", leg_used=True, arm_used=True)
    assert sum(entry.startswith("Attack missed") for entry in player.journal()) == 2
    player.click("End the fight")
    assert "Arm action used" not in player.reads()


def test_an_opening_works_out_who_menaces(player):
    player.add(person())
    player.keys("Ctrl+Shift+O")
    player.fill("Twice your size or more", "1")
    player.fill("Half your size or less", "3")
    assert "1 armed foe, and you are not: menacing." in panel(player)
    assert "3 small foes: no menace." in panel(player)
    player.click("Pay 2 nerve")
    assert player.character.nerve == 4


def test_the_roll_button_is_in_view_with_everything_unfolded(player):
    player.add(replace(aldith(), round=Round("bide", arm_used=True)))
    player.click("Attack")
    player.click("Name, size")
    button = player.find("Roll d20")
    assert button.visibleRegion().boundingRect() == button.rect()
    assert player.window.size().toTuple() == (1280, 720)


def test_a_bow_is_drawn_from_full_hands_in_the_same_step_as_the_shot(player):
    player.add(person("Spear", BOW, trained=["Archery"]))
    before = player.character
    player.click("Attack")
    player.click("Missile")
    assert player.find("Weapon").currentText() == "Bow (draw)"
    assert "Spear goes on the back." in panel(player)
    player.dice("20")
    assert [named(player.character.gear, n).place for n in ("Spear", "Bow")] == ["worn", "hand"]
    assert player.journal()[0].startswith("Shot missed\nSpear goes on the back.\nBow, against")
    player.keys("Ctrl+Z")
    assert player.character == before


def test_skills_come_out_of_the_fold_when_none_is_named_after_the_weapon(player):
    player.add(person("Sword", "Handaxe", trained=["Sword", "Axes"]))
    player.click("Attack")
    assert "Skills" not in panel(player)
    player.choose("Weapon", "Handaxe")
    player.choose("Skills", "Axes")
    assert "Fortitude 6 + Axes 3" in panel(player)


def rename(player, skill, name):
    player.click_row("Skills", skill, 3).open_menu()
    player.popup("Rename")
    player.type(name)


def test_a_renamed_skill_still_counts_for_its_weapon(player):
    player.add(person("Sword", trained=["Sword"]))
    rename(player, "Sword", "Swordplay\n")
    player.reopen()
    player.click("Attack")
    assert "Fortitude 6 + Swordplay 3" in panel(player)
    player.dice("20")
    player.dice("20")
    assert [(skill.name, skill.used) for skill in player.character.skills] == [("Swordplay", True)]


def test_a_skill_that_was_a_mistake_can_leave_its_weapon(player):
    player.add(person("Sword", trained=["Sword"]))
    rename(player, "Sword", "Swimming")
    player.click("It still counts as Sword")
    player.go()
    player.click("Attack")
    assert "One on one 6 = Fortitude 6." in panel(player)


def test_skills_ticked_for_an_attack_follow_a_new_name_and_add_to_armour(player):
    player.add(person("Sword", "Mail", trained=["Sword", "Soldiering"]))
    player.click("Attack")
    player.click("Name, size")
    player.choose("Skills", "Soldiering")
    player.keys("Esc")
    rename(player, "Soldiering", "Drill\n")
    player.click("Attack")
    assert "One on one 13 = Fortitude 6 + armour rating 4 + Drill 3" in panel(player)


def test_initiative_ticks_a_fighting_skill_and_then_what_was_last_used(player):
    player.add(person(name="Bran", skills=(Skill(1, "Fray", 1),)))
    player.add(person(skills=(Skill(1, "Soldiering", 4), Skill(2, "Ambush", 2))))
    player.click("Initiative")
    assert "Interrupt a foe on 1 to 9" in panel(player)
    player.choose("Skills", "Soldiering")
    player.choose("Skills", "Ambush")
    player.dice("20")
    player.reopen()
    player.click("Initiative")
    assert "Interrupt a foe on 1 to 7" in panel(player)
    player.select("Bran")
    assert "Interrupt a foe on 1 to 6" in panel(player)


def test_an_attack_on_willpower_is_not_physical_until_marked_so(player):
    player.add(person("Plate", "Hard helmet"))
    player.keys("Ctrl+D")
    player.click("Size, close press")
    player.choose("They attack", "Willpower")
    assert "Their d20 hits on 2 to 8" in panel(player)
    assert "not physical, so armour is no help" in panel(player)
    player.click("Not physical")
    assert "Their d20 hits on 8\n" in panel(player)


def test_armour_stops_none_of_a_hit_on_willpower_and_biding_helps_the_save(player):
    player.add(person("Plate", nerve=0, round=Round("bide")))
    player.click("Take a hit")
    player.fill("Damage", "2")
    player.click("WIL 4")
    assert "Armour stops none of it." in panel(player)
    player.dice("5")
    assert (player.character.willpower.injury, player.character.critical) == (2, False)


def test_a_two_handed_bow_is_drawn_in_both_hands(player):
    bow = replace(BOW, weapon=replace(BOW.weapon, two_handed=True))
    player.add(person("Sword", bow))
    player.click("Attack")
    player.click("Missile")
    assert player.find("Weapon").currentText() == "Bow in two hands (draw)"
    player.dice("20")
    assert named(player.character.gear, "Bow").hands == 2


def test_weapons_of_one_name_are_told_apart(player):
    swords = (Item(name="Sword", note=note, weapon=Weapon("edged")) for note in ("iron", "silver"))
    player.add(person(*swords))
    player.click("Attack")
    assert player.find("Weapon").currentText() == "Sword (iron)"
    player.choose("Weapon", "Sword (silver)")
    player.dice("20")
    player.dice("20")
    assert [item.place for item in player.character.gear] == ["hand", "hand"]


def fight_with(player, *foes):
    player.add(person("Sword"))
    for foe in foes:
        player.keys("Ctrl+Shift+A")
        player.type(foe)
        player.go()


def test_the_referee_rolls_for_a_foe_with_only_a_name(player):
    fight_with(player, "Lurker", "Shade")
    player.keys("Ctrl+Shift+K")
    assert "The referee rolls for Lurker and Shade." in panel(player)
    assert "%" not in panel(player)
    player.fill("Lurker: total", "9")
    player.keys("Esc", "Ctrl+Shift+K")
    assert player.find("Lurker: total").text() == "9"
    assert "The referee rolls for Shade." in panel(player)
    player.dice("20")
    assert "your obstacle is 3" in panel(player)
    player.click("Hit", player.window.host)
    player.dice("2")
    lurker, shade = (party := player.session.selection.home.party).foes
    assert (lurker.total, lurker.weapon, shade.total) == (9, None, None)
    assert [turn_of(party, foe.key).acted for foe in (lurker, shade)] == [True, True]
    assert player.character.nerve == 4


def test_a_duel_that_the_referee_calls_is_one_step_and_keeps_no_number(player):
    fight_with(player, "5 bog ghouls")
    before = player.session.selection.home.party
    player.keys("Ctrl+T")
    assert "%" not in panel(player)
    player.dice("4")
    assert "Tell the referee: 4, within a total of 6." in panel(player)
    player.click("Won")
    player.dice("3")
    foes = player.session.selection.home.party.foes
    assert (foes[0].dealt, {foe.total for foe in foes}) == (3, {None})
    player.keys("Esc", "Ctrl+Z")
    assert player.session.selection.home.party == before
    player.keys("Ctrl+T")
    assert player.focus.accessibleName() == "The dice you rolled"


def test_with_no_fight_a_blank_total_is_the_referees_too(player):
    player.add(person("Spear"))
    player.click("Attack")
    player.fill("Their total", "?")
    assert "%" not in panel(player)
    player.dice("20")
    player.click("Drawn")
    assert player.journal()[0].startswith("Duel drawn")
    player.keys("Ctrl+D")
    player.click("Miss")
    assert player.journal()[0].startswith("Defence held")
    player.keys("Ctrl+I")
    assert "+2 to every check and save." in panel(player)


def test_a_companion_counts_for_the_initiative_only_once_the_player_keeps_it(player):
    fight_with(player, "Bandit")
    player.click("Add a companion")
    player.type("Pip\n")
    player.keys("Ctrl+I")
    player.dice("20")
    assert player.journal()[0].startswith("Round 1")
    assert "Pip" not in player.journal()[0]
    player.keys("Ctrl+I")
    player.click("Companions' initiative")
    player.click("Initiative", *player.window.panel.on_paper.values())
    player.dice("20")
    player.click("Won")
    assert "Pip has the initiative." in player.journal()[0]
    assert "Has initiative" in player.rows("The party's side")[1]
    player.keys("Ctrl+I")
    player.fill("Pip: total", "8")
    player.dice("20")
    player.dice("9")
    assert "No one has the initiative." in player.journal()[0]
    player.keys("Ctrl+I")
    assert "Initiative 40%" in panel(player)


def test_a_weapon_that_is_named_two_handed_does_not_say_so_twice(player):
    player.add(person("Warhammer, two-handed"))
    player.click("Attack")
    assert player.find("Weapon").currentText() == "Warhammer, two-handed"


def test_a_list_of_skills_is_trained_as_several(player):
    player.add(person(trained=["Spear"]))
    player.click("Train a skill")
    player.type("Spear, Climbing, Haggling")
    assert "Spear is already rank 3.\nClimbing: rank 0 → 3\nHaggling: rank 0 → 3" in panel(player)
    player.go()
    assert player.character.skills == tuple(
        Skill(n, name, 3) for n, name in enumerate(("Spear", "Climbing", "Haggling"), 1)
    )


def test_an_unlisted_staff_says_that_it_is_no_weapon_and_how_to_make_it_one(player):
    player.add(person())
    player.keys("Ctrl+M")
    player.type("staff")
    assert "To fight with it, tick “A weapon” there." in panel(player)
    player.go()
    player.go()
    player.click_row("Gear", "Staff").open_menu()
    player.popup("Take in hand")
    player.click("Attack")
    assert "Staff is no weapon unless you edit it and tick “A weapon”." in panel(player)
