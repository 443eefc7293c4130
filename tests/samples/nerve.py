"""Aldith Crowe's three game nights."""

from fractions import Fraction
from functools import partial

from scarbook.rules import edits, fight, stores
from scarbook.rules.nerve import attacks, exchanges, fight_rounds, melee
from scarbook.rules.nerve.board import BOARD
from scarbook.rules.nerve.catalogue import CATALOGUE
from scarbook.rules.nerve.checks import Check, make_check
from scarbook.rules.nerve.corrections import describe_scar
from scarbook.rules.nerve.creation import create
from scarbook.rules.nerve.foe_shelf import FOE_SHELF
from scarbook.rules.nerve.harm import Hit, spend_nerve, take_hit
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.rest import rest_party
from scarbook.rules.powers import Amount, Uses
from tests.rules.nerve.people import WORKED_DICE, named
from tests.rules.shipped import shipped_copies
from tests.rules.traits import trait, using

KIT = ("Spear", "Mail", "Light armour", "Hard helmet", "Knife", "Travel pack")
SUPPLIES = ("Lantern", "Rope, 50 ft", "Rations")
GRUDGE = trait(
    "Hates bandits",
    ("attack", 1, "against bandits"),
    text="Six years on the toll bridge.",
)
SECOND_WIND = trait("Second wind", uses=Uses(1, 1, "night"), amount=Amount("1d4", "heal"))


def play(table):
    the_toll_bridge(table)
    the_ford(table)
    the_barrow(table)


def the_toll_bridge(table):
    table.evening(6)
    aldith = create(
        "Aldith Crowe",
        WORKED_DICE,
        tagline="Disgraced toll guard",
        skills=("Climbing", "Soldiering", "Spear"),
        gear=[CATALOGUE[name] for name in (*KIT, *SUPPLIES)],
        money=1400,
    )
    table.seat(aldith, party="Thursday barrow crew")
    table.add_trait(GRUDGE)
    table.add_trait(SECOND_WIND)
    table.hire("Wat Harrow", "Lantern-bearer", seed=3)
    table.do(stores.add_store(table.party, stores.USUAL["mule"]))
    table.roll(partial(make_check, table.hero, Check("reflex", ("Climbing",))), 6, minutes=20)
    table.do(spend_nerve(table.hero, 2, "Lied to the toll-keeper"), minutes=30)
    table.do(edits.write(table.hero, "notes", "The toll-keeper thinks we are pilgrims."))
    table.roll(partial(rest_party, table.scene.members, "safe"), minutes=40)
    table.close_night("The toll bridge", "We hired Wat, bought a mule and crossed as pilgrims.")


def the_ford(table):
    table.evening(13)
    table.roll(partial(make_check, table.hero, Check("fortitude", ("Swimming",))), 14, minutes=25)
    table.roll(partial(take_hit, table.hero, Hit(4, "blunt", attack=False)))
    table.roll(using(table.hero, "Second wind"), 2, minutes=10)
    table.roll(partial(rest_party, table.scene.members, "safe"), minutes=70)
    table.close_night(
        "The ford", "The river took Aldith a mile downstream. The mule walked across."
    )


def the_barrow(table):
    table.evening(20)
    aldith, _ = table.keys
    climb = Check("reflex", ("Climbing",), obstacle=5)
    table.roll(partial(make_check, table.hero, climb), 7, minutes=20)

    table.clock.passes(minutes=15)
    table.meet(BOARD, named(shipped_copies("nerve", FOE_SHELF), "Bandit"), 2)
    next_round(table, 4, 15)
    strike(table, aldith, "foe:1", 11, 9, (6, 2), 17)
    blow = partial(exchanges.foe_attacks, table.scene, "foe:2", aldith, exchanges.Tactics())
    table.roll(blow, 7, 6, 5, minutes=2)
    next_round(table, 12, 3)
    strike(table, aldith, "foe:2", 12, 10, (6, 6), 19)
    table.roll(partial(fight_rounds.end_fight, table.scene))
    table.do(describe_scar(table.hero, table.hero.scars[0].id, "A bandit's cut across the forearm"))

    table.clock.passes(minutes=25)
    table.find("the barrow", 180, (Item(name="Silver candlesticks", pounds=Fraction(8)), 60))
    table.share_out()
    table.note("Something knocked twice behind the inner door. We did not knock back.")
    table.roll(partial(rest_party, table.scene.members, "safe"), minutes=10)
    table.close_night(
        "The barrow door",
        "Two bandits got to the barrow first. Aldith held the passage, and Wat held the lantern.",
    )


def next_round(table, *faces):
    stances = {key: fight_rounds.Stance() for key in table.keys}
    table.roll(partial(fight_rounds.next_round, table.scene, stances), *faces, minutes=2)


def strike(table, who, target, *faces):
    scene = table.scene
    manner = melee.melee_between(scene, who, target)
    foe = exchanges.facing(scene, fight.foe_of(scene.party.foes, target), manner)
    attack = attacks.usual_attack(scene.member(who), foe, manner)
    table.roll(partial(exchanges.attack_foe, scene, who, target, attack), *faces, minutes=2)
