"""Nerve fights in the window: four against five with the clicks counted, and one against a name."""

from scarbook.rules.nerve.character import Round, Scar
from scarbook.rules.powers import Amount, Cost, Effect, Power, Trait
from scarbook.ui.powers.lazy import use_trait_panel
from tests.rules.nerve.people import person

US, THEM = "The party's side", "Foes"
CREW = {"Aldith": "Spear", "Maud": "Maul", "Bran": "Sword", "Osric": "Bow"}
HATRED = Trait(name="Hates bandits", power=Power((Effect("attack", 1, "against bandits"),)))
WITCHFIRE = Trait(
    name="Witchfire", power=Power(cost=Cost("round", 1, True), amount=Amount("serious", "harm"))
)


def add_foes(player, text):
    player.keys("Ctrl+Shift+A")
    player.click("Paste")
    player.find("Pasted foes").setPlainText(text)
    player.wait()
    player.go()


def panel(player):
    return player.reads(player.window.host)


def party(player):
    return player.session.selection.home.party


def put_on(player, side, who, target):
    player.click_row(side, who).open_menu()
    player.popup("Put on", target)


def test_a_round_of_four_against_five_takes_few_clicks(player):
    for name, weapon in CREW.items():
        player.add(person(weapon, "Mail", name=name, party="Crew", trained=[weapon]))
    add_foes(player, "3 bandits\nOgre\nTroll: total 9, obstacle 3, nerve 12, teeth and claws")
    assert "Bandit × 3: FOR 6/2, REF 5/2, WIL 4/1, nerve 5" in player.journal()[0]
    aims = {"Aldith": "Bandit 1", "Maud": "Ogre", "Bran": "Troll", "Osric": "Bandit 2"}
    for who, target in aims.items():
        put_on(player, US, who, target)
    for who, target in (("Bandit 1", "Aldith"), ("Bandit 2", "Aldith"), ("Ogre", "Maud")):
        put_on(player, THEM, who, target)
    for who, target in (("Bandit 3", "Osric"), ("Troll", "Bran")):
        put_on(player, THEM, who, target)

    clicks = [(player.click, "Next round"), (player.go,)]
    for name in CREW:
        clicks += [(player.click_row, US, name), (player.go,)]
    clicks += [(player.click, "Foes attack"), (player.go,)]
    for click, *where in clicks:
        click(*where)
    assert len(clicks) == 12 and not player.window.panel and not player.notice
    now = party(player)
    acted = {turn.who for turn in now.fight.turns if turn.acted}
    assert now.fight.round == 1
    assert acted >= {foe.key for foe in now.foes if not foe.down}
    assert acted >= {each.id for each in player.session.selection.members()}

    player.click_row(US, "Osric")
    player.go()
    entries = len(player.journal())
    player.go()  # The same attack again, in one click.
    assert len(player.journal()) == entries + 1 and player.result.startswith("Osric")

    before, page = party(player), player.session.selection.current
    player.reopen()
    player.session.selection.select(page)
    assert party(player) == before


def test_a_lone_character_fights_a_name_and_is_asked_each_number_once(player):
    player.add(person("Sword", traits=(HATRED,)))
    add_foes(player, "The hooded one")
    player.click("Attack")
    assert "the referee says who won" in panel(player)
    assert "%" not in panel(player)
    assert player.focus is player.window.host.tray.entered
    player.fill("The hooded one: total", "9")
    player.choose("The hooded one: weapon", "Cudgel")
    player.click("Hates bandits")
    assert "One on one 9 = Fortitude 6 + Hates bandits 1 + longer reach 2" in panel(player)
    for faces in (20, 9, 4):
        player.dice(faces)
    assert player.result == "Tam hit The hooded one for 4"
    (foe,) = party(player).foes
    assert (foe.total, foe.dealt, player.character.traits) == (9, 4, (HATRED,))
    assert "The hooded one: total" not in panel(player)

    player.click("Crowd")
    player.fill("The hooded one: obstacle", "2")
    assert "Hit on 3 to 7" in panel(player)
    player.keys("Esc", "Ctrl+D")
    for faces in (5, 20, 2):
        player.dice(faces)
    assert (player.result, player.character.nerve) == ("The hooded one hit Tam for 2", 4)
    player.keys("Esc", "Ctrl+Z", "Ctrl+Z")
    assert (party(player).foes[0].dealt, player.character.nerve) == (0, 6)


def test_a_spell_and_a_withdrawal_pay_the_foes_who_menace(player):
    player.add(person(traits=(WITCHFIRE,)))
    add_foes(player, "Ogre\nGoblin")
    put_on(player, THEM, "Ogre", "Tam")
    put_on(player, THEM, "Goblin", "Tam")
    player.session.open(use_trait_panel, 1)
    player.choose("Target", "Goblin")
    player.dice(3)
    assert player.result == "Witchfire on Goblin: 3 damage"
    assert (player.character.nerve, party(player).foes[1].nerve) == (4, 1)
    player.keys("Ctrl+Shift+I", "Ctrl+Shift+O")
    assert "In reach: Ogre and Goblin. Menacing: Ogre." in panel(player)
    player.click("Pay 1 nerve")
    assert (player.character.nerve, player.character.round) == (3, Round("bide", leg_used=True))
    player.click("End the fight")
    assert (party(player).foes, player.character.round) == ((), None)


def test_foes_attack_pauses_for_the_longer_reach_and_for_real_dice(player):
    player.add(person("Spear"))
    add_foes(player, "2 bandits")
    player.click("Foes attack")
    player.click("Strike first")
    assert panel(player).count("Strike first") == 1
    assert "Tam on Bandit 1: Attack" in panel(player)
    for faces in ("5", "2 1", "20", "6", "3"):
        assert player.character.nerve == 6
        player.dice(faces)
    assert player.result == "The foes attack: 1 hit"
    assert (player.character.nerve, party(player).foes[0].nerve) == (3, 3)
    assert player.journal()[0].count("Bandit 1 missed Tam") == 1
    assert player.journal()[0].split("\n")[1:4] == [
        "Tam hit Bandit 1 for 2.",
        "Bandit 2 hit Tam for 3.",
        "Blow by blow:",
    ]


def test_a_scar_from_the_board_is_described_there_on_the_right_sheet(player):
    ash = player.add(person(name="Ash", party="Crew", scars=(Scar(id=1),)))
    bran = player.add(person(name="Bran", party="Crew"))
    add_foes(player, "Bandit")
    player.session.selection.select(party(player).id)
    put_on(player, THEM, "Bandit", "Bran")
    player.click("Foes attack")
    for faces in (8, 20, 6, 1):
        player.dice(faces)
    player.fill("Describe Bran's scar", "A split lip\n")
    scars = [player.roster.load(who).character.scars[0].description for who in (ash, bran)]
    assert scars == ["", "A split lip"]
