"""Every chance that a panel shows with a trait ticked, against every way that the dice fall."""

import pytest
from msgspec.structs import replace

from scarbook.rules.amounts import percent
from scarbook.rules.dice import paths
from scarbook.rules.games import GAMES
from scarbook.rules.powers import Check, Uses
from scarbook.ui.hit_dice import lazy as hit_dice
from scarbook.ui.hit_dice.fighting import hd_figure
from scarbook.ui.nerve import lazy as nerve
from scarbook.ui.powers.lazy import use_trait_panel
from scarbook.ui.sheet.lazy import loyalty_panel
from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import person
from tests.rules.traits import having, trait


def says(*words):
    return lambda end: any(word in end.title for word in words)


def good(end):
    return end.tone == "good"


def injured(end):
    return bool(end.character.injured)


def scarred(end):
    return bool(end.character.scars)


def critical(end):
    return end.character.critical


def tam():
    charm = trait("Charm", uses=Uses(1, 1), check=Check("willpower", "Sorcery"))
    return having(person(trained=["Brawling"]), charm)


def shaken():
    return tam().with_nerve(2)


def seo(**perks):
    charm = trait("Charm", uses=Uses(1, 1), check=Check("hard", "Stealth"))
    return having(made(level=2, has=["Sword", "Shield"], **perks), charm)


def swordsman():
    return seo(perk=["sword"])


def falling():
    return replace(seo(), hd=0)


def hired(character):
    return replace(character, employer_name="Ash")


def holds(end):
    return good(end.outcomes[0])


def use(session):
    return use_trait_panel(session, 1)


def opposed(player):
    player.click("Opposed, modifier")
    player.click("Opposed: the other")


def clicks(*names):
    return lambda player: [player.click(name) for name in names]


def serious(player):
    player.choose("Blow", "Serious")


def breath(player):
    player.click("Breath")
    player.fill("Damage", "2")


WON, HIT, DUEL = says("passed"), says(" damage"), [says("won"), says("lost"), says("drawn")]
FATES = [says(fate) for fate in ("still standing", "wounded", "unconscious", "dead")]
NOTHING = clicks()
# The character, the panel, what is set in it, the effects, and what each line of odds means.
CASES = {
    "check": (tam, nerve.check_panel, NOTHING, {"checks": 2, "fortitude": -1}, [WON]),
    "opposed": (tam, nerve.check_panel, opposed, {"checks": 3}, [*DUEL]),
    "initiative": (
        tam,
        nerve.round_panel,
        NOTHING,
        {"initiative": 2, "skill": 1, "reflex": 1},
        [good],
    ),
    "duel": (tam, nerve.attack_panel, NOTHING, {"attack": 1, "one_on_one": 1}, DUEL),
    "crowd": (
        tam,
        nerve.attack_panel,
        clicks("Crowd"),
        {"attack": 1, "skill": 2, "damage": 1},
        [good],
    ),
    "defend": (
        shaken,
        nerve.defend_panel,
        NOTHING,
        {"obstacle": 1, "armour_rating": 4, "edged": 1},
        [says("Hit for"), injured, scarred],
    ),
    "hit": (
        shaken,
        nerve.take_hit_panel,
        serious,
        {"save": 3, "edged": 2},
        [scarred, injured, critical],
    ),
    "nerve power": (tam, use, NOTHING, {"willpower": 2}, [good]),
    "attack": (seo, hit_dice.attack_panel, NOTHING, {"attack": 1}, [HIT]),
    "shielded": (
        seo,
        hit_dice.attack_panel,
        clicks("The foe has a shield"),
        {"attack": -1, "attack_dice": 2, "damage": 1, "critical": 1},
        [HIT],
    ),
    "struck": (seo, hit_dice.take_hit_panel, NOTHING, {"armour_class": 1}, [says("Hit for")]),
    "save": (seo, hit_dice.save_panel, NOTHING, {"save_dice": 2}, [good]),
    "at zero": (falling, hit_dice.save_panel, NOTHING, {"save_dice": 1}, FATES),
    "skill": (seo, hit_dice.skill_roll_panel, clicks("Stealth"), {"skill": 1, "checks": 1}, [WON]),
    "loyalty": (lambda: hired(tam()), loyalty_panel, NOTHING, {"loyalty": 2, "checks": 1}, [holds]),
    "hit dice loyalty": (lambda: hired(seo()), loyalty_panel, NOTHING, {"loyalty": 2}, [holds]),
    "hit dice power": (seo, use, NOTHING, {"skill": 2}, [good]),
}


def prepared(player, someone, panel, setup, effects):
    character = someone()
    skill = "Brawling" if character.game == "nerve" else "Stealth"
    owl = trait("Owl", *((target, by, "at night", skill) for target, by in effects.items()))
    player.add(having(character, owl))
    player.session.open(panel)
    setup(player)
    before = player.window.panel.plan().odds
    player.click("Owl")
    plan = player.window.panel.plan()
    assert [each.chance for each in plan.odds] != [each.chance for each in before]
    shown = [line.words for line in player.window.host.odds if line.words]
    assert shown == [f"{each.label} {percent(each.chance)}" for each in plan.odds]
    return plan


def chances(rule, meanings, choice=0):
    ends = list(paths(rule, lambda _: choice))
    return [sum(chance for chance, end in ends if means(end)) for means in meanings]


@pytest.mark.parametrize("case", CASES)
def test_the_odds_with_a_tick_are_those_of_the_rule(player, case):
    *panel, meanings = CASES[case]
    plan = prepared(player, *panel)
    assert [each.chance for each in plan.odds] == chances(plan.rule, meanings)
    player.go()
    while case in ("hit", "defend", "duel", "skill") and player.window.host.rolled.isVisible():
        player.keys("Return")
    assert "With Owl, at night." in player.journal()[0]
    assert [each.name for each in player.character.traits] == ["Charm", "Owl"]


def test_the_sword_reroll_and_the_expected_damage_follow_a_tick(player):
    effects = {"attack": 1, "damage": 1, "critical": 1}
    plan = prepared(player, swordsman, hit_dice.attack_panel, NOTHING, effects)
    expected = []
    for choice, odds in enumerate(plan.odds):
        assert [odds.chance] == chances(plan.rule, [HIT], choice)
        dealt = chances(plan.rule, [says(f"for {hd} damage") for hd in range(12)], choice)
        expected.append(hd_figure(sum(hd * chance for hd, chance in enumerate(dealt))))
    assert plan.notes[-1] == "Expected damage {}, or {} with the reroll.".format(*expected)


def test_the_save_of_an_undressed_injury_overnight_follows_a_tick(player):
    def festering():
        return replace(tam(), fortitude=replace(tam().fortitude, injury=2, nights=1))

    plan = prepared(player, festering, nerve.rest_panel, NOTHING, {"save": 2})
    assert [1 - each.chance for each in plan.odds] == chances(plan.rule, [critical], choice=1)


def test_each_band_of_a_breath_follows_a_tick(player):
    plan = prepared(player, seo, hit_dice.save_panel, breath, {"save_dice": 1})
    bands = [lambda end, b=band: max(end.events[0].faces) in b for band in ([6], [5], range(5))]
    assert [each.chance for each in plan.odds] == chances(plan.rule, bands)


@pytest.mark.parametrize(("game", "someone"), [("nerve", tam), ("hit-dice", seo)])
def test_every_target_that_takes_a_condition_is_a_tick_on_some_panel(player, game, someone):
    targets = GAMES[game].powers.rolled - {"skill", "piercing", "blunt"}
    traits = (trait(f"On {each}", (each, 1, "now")) for each in targets)
    player.add(having(hired(someone()), *traits))
    seen = set()
    for who, panel, *_ in CASES.values():
        if who().game == game:
            player.session.open(panel)
            seen |= {each for each in targets if f"On {each}" in player.reads().splitlines()}
    assert seen == targets
