"""Fights by chance, mixed with undo, redo and Take back."""

import random
from collections import Counter
from functools import partial

import pytest
from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.dice import Dice, throw
from scarbook.rules.document import storable
from scarbook.rules.games import GAMES
from scarbook.rules.hit_dice import rounds
from scarbook.rules.hit_dice.foes import foe_from
from scarbook.rules.nerve import exchanges, fight_rounds
from scarbook.rules.nerve.foe_shelf import FOE_SHELF
from scarbook.rules.outcome import Edit, Refusal
from tests.roster.support import commit, company, form, newcomer
from tests.rules.hit_dice.fights import MONSTERS, random_fight_action
from tests.rules.nerve.test_fight import attacking
from tests.rules.shipped import shipped_copies

COUNTED = ("dealt", "lost", "nerve_lost")


def any_rule(scene, rng):
    party, nerve = scene.party, scene.party.game == "nerve"
    if not fight.standing(party.foes):
        known = shipped_copies("nerve", FOE_SHELF) if nerve else [*map(foe_from, MONSTERS.values())]
        joined = fight.joined_by(party, rng.choices(known, k=3), Dice(None))
        return lambda dice: Edit(joined, "Added foes")
    if rng.random() < 0.08:
        return partial(fight_rounds.end_fight if nerve else rounds.end_fight, scene)
    if not nerve:
        return random_fight_action(scene, rng)
    who, foe = rng.choice(scene.members).id, rng.choice(party.foes).key
    return rng.choice(
        (
            lambda dice: attacking(scene, who, foe)(dice),
            lambda dice: attacking(scene, who, foe)(dice),
            partial(exchanges.foes_attack, scene, exchanges.Tactics()),
            partial(fight_rounds.next_round, scene, {who: fight_rounds.Stance()}),
        )
    )


def state(roster, key):
    """But for the ids that have been used up, which nothing gives back."""
    whole = company(roster, key)
    assert all(storable(each) == each for each in (whole.party, *whole.members))
    return [replace(each, retired_id=0) for each in (whole.party, *whole.members)]


def counts(party):
    found = {(foe.id, name): getattr(foe, name, 0) for foe in party.foes for name in COUNTED}
    return found | {"xp": getattr(party, "xp_unshared", 0)}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_a_fight_can_be_undone_and_taken_back(roster, game, seed):
    rng = random.Random(seed)
    key = form(roster, "Crew", *(roster.add(newcomer(name, game)) for name in ("Ash", "Bran")))
    done, changes = Counter(), {}
    for _ in range(50):
        before, whole = state(roster, key), company(roster, key)
        old, step = counts(before[0]), rng.choice(("act", "act", "undo", "take back"))
        try:
            if step == "take back" and changes:
                entry = rng.choice([*changes][-4:])
                roster.take_back(entry)
                change, new = changes.pop(entry), counts(state(roster, key)[0])
                for name in change.keys() & old.keys() & new.keys():
                    assert new[name] == old[name] - change[name]
            else:
                rule = any_rule(fight.Scene(whole.party, whole.members), rng)
                commit(roster, throw(rule, rng.randrange))
                new = counts(state(roster, key)[0])
                change = {name: new[name] - old[name] for name in old.keys() & new.keys()}
                changes[roster.journal(key)[0].id] = change
        except Refusal:
            assert state(roster, key) == before
            continue
        done[step] += 1
        if step == "undo":
            after = state(roster, key)
            roster.undo(key)
            assert state(roster, key) == before
            roster.redo(key)
            assert state(roster, key) == after
    assert all(done[step] for step in ("act", "undo", "take back"))
