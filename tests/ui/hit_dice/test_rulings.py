from tests.rules.hit_dice.people import learn, made


def gear(player):
    return [row[0] for row in player.rows("Gear")]


def test_one_of_three_daggers_is_wielded(player):
    player.add(made())
    player.click("Add gear")
    player.type("3 daggers\n")
    assert gear(player) == ["In use", "Dagger", "Carried", "Dagger × 2"]
    player.click_row("Gear", "Dagger")
    player.keys("Space")
    assert gear(player) == ["In use", "Carried", "Dagger × 3"]
    player.click_row("Gear", "Dagger")
    player.keys("Return")
    player.popup("Edit")
    player.click_row("Gear", "Dagger")
    player.keys("Space")
    player.go()
    assert gear(player) == ["In use", "Dagger", "Carried", "Dagger × 2"]


def test_an_items_note_keeps_its_paragraphs(player):
    player.add(made(has=["Mirror"]))
    for _ in range(2):
        player.click_row("Gear", "Mirror")
        player.keys("Return")
        player.popup("Edit")
        if not player.character.gear[0].note:
            player.fill("Note", "Cracked.")
            player.keys("Shift+Return", "Shift+Return")
            player.type("Shows ghosts.")
        player.keys("Return")
        assert player.window.panel is None
        assert player.character.gear[0].note == "Cracked.\n\nShows ghosts."
    assert player.rows("Gear")[-1] == ("Mirror", "Cracked. Shows ghosts.")


def test_a_spells_note_keeps_its_paragraphs():
    assert learn(made("Wizard"), "Sleep", 1, note="A\n\nB").character.spells[0].note == "A\n\nB"


def test_a_hobbit_is_refused_a_second_hand_on_a_spear(player):
    player.add(made("Hobbit", has=["Spear"]))
    player.click_row("Gear", "Spear")
    player.keys("Return")
    player.popup("Hold in two hands")
    assert player.notice == "A Hobbit holds a spear in one hand only."
    player.keys("Ctrl+T")
    assert "In two hands" not in player.reads()


def test_a_missile_leaves_the_spear_its_reach(player):
    player.add(made("Trow", 3, has=["Spear"]))
    player.menu("Play", "Take a hit")
    for missile in ("Arrows", "Another missile"):
        player.choose("With", missile)
        player.dice("4")
    assert (player.character.hd, player.character.fight.reach_lost) == (4, False)


def test_an_ambusher_still_aims_after_initiative(player):
    player.add(made(has=["Bow"], perk=["bow"]))
    player.choose("Fight", "Aim")
    player.keys("Ctrl+I", "Return")
    assert player.journal()[0].startswith("Initiative")
    assert player.character.fight.aiming


def test_some_of_the_attack_dice_go_at_one_foe(player):
    player.add(made("Trow", 8, has=["Sword"]))
    player.keys("Ctrl+T")
    player.fill("Dice at this foe", "2")
    player.dice("4 6")
    assert player.journal()[0].startswith("Attack with Sword: critical hit for 3 damage")
    assert player.window.host.tray.request.count == 3
