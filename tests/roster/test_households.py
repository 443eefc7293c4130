"""Hirings, deaths and heirs by chance, among undos and take-backs."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from msgspec.structs import replace

from scarbook.roster.change import fresh_id
from scarbook.roster.commits import edits_of
from scarbook.rules import death, edits, hirelings, loyalty
from scarbook.rules.dice import throw
from scarbook.rules.games import GAMES
from scarbook.rules.money import worth
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.ui.session.documents import Documents
from scarbook.ui.session.parties import Parties
from tests.people import sample


def everyone(roster):
    return [roster.load(key).character for key in roster.characters()]


def household_of(roster, head):
    parties = Parties(roster, Documents(roster))
    here = (each for each in everyone(roster) if each.standing == "active" and not each.binned)
    staff = tuple(each for each in here if each.employer == head.id)
    taken = tuple(parties.party_names(head.game))
    return hirelings.Household(head, parties.home_of(head), staff, taken)


def wealth(holders):
    totals = Counter(money=sum(map(worth, holders)))
    for item in (item for each in holders for item in each.gear):
        totals[item.name] += item.quantity
    return +totals


def any_result(roster, head, rng):
    household = household_of(roster, head)

    def heir(dice):
        if heirs := death.possible_heirs(household):
            return death.name_heir(household, death.promoted(household, heirs[0].id))
        made = GAMES[head.game].random_character(dice)
        made = replace(made, character=replace(made.character, id=fresh_id()))
        return death.name_heir(household, made)

    rules = [
        lambda dice: hirelings.hire(household, dice),
        lambda dice: loyalty.check_loyalty(head, None, 0, dice),
        lambda dice: hirelings.promote(head),
        lambda dice: edits.set_standing(head, "dead"),
    ]
    if head.standing == "dead":
        rules = [heir, lambda dice: death.lay_to_rest(household, "A pit", "", loot=True)]
    return throw(rng.choice(rules), rng.randrange)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_made_or_lost_but_what_newcomers_bring(roster, game, seed):
    rng, first = random.Random(seed), roster.add(Outcome(sample(game, party=""), "Created"))
    brought, done = {first: wealth([roster.load(first).character])}, Counter()
    for _ in range(40):
        head = rng.choice([each for each in everyone(roster) if not each.binned])
        step = rng.choice(("play", "play", "play", "undo", "redo", "take back"))
        with suppress(Refusal):
            if step == "play":
                result, known = any_result(roster, head, rng), roster.listings()
                parts = [each.document for each in edits_of(result)]
                base = {each.id: known[each.id].revision for each in parts if each.id in known}
                for key, part in zip(roster.commit(result, base), parts, strict=True):
                    if key in roster.characters():
                        brought.setdefault(key, wealth([part]))
            elif step == "take back":
                roster.take_back(rng.choice(roster.journal(head.id)).id)
            else:
                getattr(roster, step)(head.id)
            done[step] += 1
        parties = (key for key, each in roster.listings().items() if each.kind == "party")
        stores = [store for key in parties for store in roster.load_document(key).document.stores]
        expected = sum((brought[key] for key in roster.characters()), Counter())
        assert wealth([*everyone(roster), *stores]) == expected
        assert all(
            roster.party_named(game, c.party) for c in everyone(roster) if c.party and not c.binned
        )
    assert done["play"] and done["undo"] and len(brought) > 1
