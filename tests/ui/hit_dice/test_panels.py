import pytest

from scarbook.rules.hit_dice.corrections import set_health
from scarbook.rules.hit_dice.skills import skill_dice
from scarbook.ui.hit_dice.pages import PAGES
from tests.rules.hit_dice.people import item, made


def last(player):
    return player.journal()[0].splitlines()[0]


def panel(player):
    return player.reads(player.window.host)


def test_an_attack_shows_its_odds_with_no_fight_set_up(player):
    player.add(made("Trow", 4, has=["Sword", "Polearm"]))
    player.click("Attack")
    assert "75%" in panel(player)
    assert "Expected damage 1.33 HD" in panel(player)
    player.fill("Foe's AC", "7")
    player.choose("Weapon", "Polearm")
    player.click("Sneak")
    player.dice("6 5 7")
    assert "A d6 has no 7" in panel(player)
    player.dice("6 5 1")
    assert last(player) == "Sneak attack with Polearm: critical hit for 2 damage"
    player.click("Cleave")
    player.dice("5")
    assert player.journal()[0] == "Cleave with Polearm: missed\nRolled [5] against AC 7."


def test_the_reroll_the_aim_and_a_new_fight(player):
    player.add(made(has=["Sword", "Bow"], perk=["sword", "bow"]))
    player.click("Attack")
    assert "With the sword reroll\n75%" in panel(player)
    player.dice("1")
    player.click("Reroll the 1")
    player.dice("4")
    assert "Sword rerolls 0" in player.reads()
    player.choose("Weapon", "Bow")
    player.click("Aim for a round")
    player.dice("5")
    player.dice("4")
    assert last(player) == "Attack with Bow: hit for 4 damage"
    player.click("New fight")
    assert "Sword rerolls 1" in player.reads()


def test_an_axe_breaks_the_shield_and_the_spear_loses_its_reach(player):
    player.add(made("Trow", 3, has=["Spear", "Shield", "Plate armour"]))
    player.click("Take a hit")
    player.choose("With", "An axe")
    player.fill("Its critical damage", "3")
    assert "AC 7 = base 4 + heavy armour 2 + spear's reach 1" in panel(player)
    player.dice("6")
    player.dice("1")
    assert (player.character.hd, item(player.character, "Shield").arms.broken) == (4, True)
    player.click("Attack")
    assert "lost its reach" in panel(player)
    player.click("Regain reach")
    player.click("In two hands")
    player.dice("6")
    assert last(player) == "Attack with Spear: critical hit for 2 damage"


def test_typed_damage_shows_the_four_results_first(player):
    player.add(made("Hobbit"))
    player.click("Take a hit")
    player.click("Typed damage")
    for line in (
        "Still standing, on 1 HD\n31%",
        "Wounded, on 1 HD\n25%",
        "Unconscious\n19%",
        "Dead\n25%",
    ):
        assert line in panel(player)
    player.dice("3 1")
    assert player.character.standing == "dead"
    player.keys("Ctrl+Z")
    assert (player.character.standing, player.character.hd) == ("active", 1)


def test_saves_healing_and_rest(player):
    player.add(made("Trow", 3))
    player.click("Save")
    player.click("Hard")
    assert "17%" in panel(player)
    player.dice("5")
    assert "partial" in player.journal()[0]
    player.click("Breath")
    player.fill("Damage", "9")
    assert (
        "Roll 6: you have 2 HD left\n17%\nRoll 5: you have 1 HD left\n17%\n"
        "Roll 1 to 4: you have 0 HD left\n67%" in panel(player)
    )
    player.dice("5")
    player.choose("Rest", "Heal")
    player.fill("HD healed", "2\n")
    player.keys("Ctrl+2")
    assert player.character.hd == 4
    player.keys("Ctrl+3")
    assert "HD 4 → 6" in panel(player)
    player.go()
    assert last(player) == "Rest of 2 days"


def test_a_token_is_declared_before_a_roll_or_straight_after_a_failure(player):
    player.add(made(background="", perk=["skilled"]))
    player.click("Skill roll")
    player.click("Background: name it")
    player.fill("Declare it as", "Brewing")
    assert "56%" in panel(player)
    player.dice("5 1")
    player.click("Stealth")
    player.dice("3")
    player.click("Declare a skill now")
    player.dice("6")
    assert last(player) == "Stealth roll passed"
    assert [skill_dice(player.character, s).value for s in ("Brewing", "Stealth")] == [2, 2]


def test_initiative_with_no_fight_set_up(player):
    player.add(made("Trow", 8))
    player.click("Initiative")
    assert "Seo has 14 HD, and the toughest foe has 1." in panel(player)
    player.fill("Toughest foe's HD", "14")
    player.dice("2 5")
    assert last(player) == "Initiative: the foes act first"


@pytest.mark.parametrize("state", ["wounded", "unconscious", "dead"])
def test_every_action_is_done_or_explained_whatever_the_condition(player, state):
    fallen = set_health(made("Elf", 10, party="Lost", magic=True), state).character
    character_id = player.add(fallen)
    for action in PAGES.actions:
        entries = len(player.journal())
        action.run(player.session)
        if player.window.panel:
            player.go()
        host = player.window.host
        asks = player.window.panel and (host.refusal.text() or host.tray.request)
        assert len(player.journal()) > entries or player.notice or asks or "Correct" in action.group
        player.keys("Esc")
        player.session.selection.select(character_id)


@pytest.mark.parametrize(
    "clicks", [("Take a hit",), ("Take a hit", "Typed damage"), ("Save", "Breath")]
)
def test_the_wounded_are_warned_before_a_roll_that_can_kill(player, clicks):
    player.add(made(has=["Shield"]))
    for name in clicks:
        player.click(name)
    assert "kills" not in panel(player)
    player.session.commands.do(lambda character: set_health(character, "wounded"))
    assert "Wounded, on 2 HD: a drop to 0 kills, with no save." in panel(player)


def test_green_faces_are_those_that_the_player_hopes_for(player):
    def green():
        return player.window.host.tray.request.wins

    player.add(made("Trow", 2, has=["Sword", "Shield"], perk=["sword"]))
    player.click("Attack")
    player.click("The foe has a shield")
    assert green() == (4, 5, 6)
    player.dice("1")
    player.click("No reroll")
    player.dice("4")
    assert green() == (1, 2, 3, 4)
    player.dice("5")
    player.click("Take a hit")
    player.choose("With", "Bare hands")
    assert green() == (1, 2, 3)
    player.dice("4")
    assert green() == (5, 6)
    player.dice("1")
    assert green() == (1, 2, 3, 4)
