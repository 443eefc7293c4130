"""Seo Harin's three game nights."""

from functools import partial

from scarbook.rules import edits, stores
from scarbook.rules.hit_dice import foes_turn, gear, levels, melee, perks, rounds, saves
from scarbook.rules.hit_dice.attack import Attack
from scarbook.rules.hit_dice.board import HitDiceFights
from scarbook.rules.hit_dice.catalogue import CATALOGUE
from scarbook.rules.hit_dice.creation import Concept, create
from scarbook.rules.hit_dice.foes import foe_from
from scarbook.rules.hit_dice.party import rest_party
from scarbook.rules.hit_dice.skills import Task, roll_skill
from scarbook.rules.powers import Amount, Uses
from tests.rules.hit_dice.fights import MONSTERS
from tests.rules.hit_dice.people import ware
from tests.rules.traits import trait, using
from tests.samples.table import rolled

SEA_LEGS = trait("Sea legs", ("attack", 1, "in a boat"), text="Twelve years on the ferry.")
FLASK = trait("A nip from the flask", uses=Uses(1, 1, "night"), amount=Amount("1", "heal"))


def play(table):
    the_ferry(table)
    the_stair(table)
    the_lower_hall(table)


def the_ferry(table):
    table.evening(6)
    seo = Concept("Seo Harin", "Trow", 2, "lawful", "Boat handling", "Ferry guard", kit=True)
    table.seat(
        rolled(partial(create, seo)),
        party="The flooded shrine",
        description="Broad, unhurried and always slightly damp. Counts every stair aloud.",
    )
    table.do(perks.add_perk(table.hero, "sword"))
    table.do(gear.add_item(table.hero, CATALOGUE["Rope, 50 ft"]))
    table.add_trait(SEA_LEGS)
    table.add_trait(FLASK)
    table.hire("Old Min", "Torchbearer", seed=3)
    table.do(stores.add_store(table.party, stores.USUAL["mule"]))
    table.roll(partial(roll_skill, table.hero, Task("Boat handling")), (2, 5), minutes=25)
    table.roll(partial(saves.losing, table.hero, 1, "Thrown against the weir", []), minutes=20)
    table.do(rest_party(table.scene.members, 1), minutes=45)
    table.close_night("The last ferry", "We took on Old Min, who will carry anything but not swim.")


def the_stair(table):
    table.evening(13)
    table.roll(partial(saves.save, table.hero, False), 2, minutes=30)
    table.roll(partial(saves.losing, table.hero, 2, "Fell down the stair", []))
    table.roll(using(table.hero, FLASK.name))
    key = ware("Shrine key", note="green bronze, shaped like an eel")
    table.do(gear.add_item(table.hero, key), minutes=30)
    words = "The water in the lower hall drops for an hour after the bell rings."
    table.do(edits.write(table.hero, "notes", words))
    table.do(rest_party(table.scene.members, 1), minutes=40)
    table.close_night("Ninety-one steps", "Seo counted ninety. The key was under the last one.")


def the_lower_hall(table):
    table.evening(20)
    seo, _ = table.keys
    table.roll(partial(roll_skill, table.hero, Task("Stealth", hard=True)), 6, minutes=20)

    table.clock.passes(minutes=15)
    table.meet(HitDiceFights(), foe_from(MONSTERS["Lizard Man"]), 2)
    table.roll(partial(rounds.next_round, table.scene), minutes=2)
    strike(table, table.hero, "foe:1", 6)
    strike(table, table.hireling, "foe:1", 5)
    table.roll(partial(foes_turn.foe_attacks, table.scene, "foe:2", seo), 6, 2, minutes=2)
    table.roll(partial(rounds.next_round, table.scene), minutes=2)
    strike(table, table.hero, "foe:2", 5)
    table.roll(partial(foes_turn.foe_attacks, table.scene, "foe:2", seo), 5, 1, minutes=2)
    table.roll(partial(rounds.next_round, table.scene), minutes=2)
    strike(table, table.hero, "foe:2", 2, 1, 6)
    table.roll(partial(rounds.end_fight, table.scene))

    table.clock.passes(minutes=25)
    table.find("the altar", 900, (ware("Pearl crown"), 2700))
    table.share_out()
    table.roll(partial(levels.level_up, table.hero))
    table.note("The bell rang a second time, and none of us had touched it.")
    table.close_night(
        "The lower hall",
        "We rang the bell and had an hour. The lizard men had been waiting for the water too.",
    )


def strike(table, who, target, *faces):
    attack = Attack(gear.weapon_choices(who)[0].id)
    rule = partial(melee.attack_foes, table.party, who, attack, [target])
    table.roll(rule, *faces, minutes=2)
