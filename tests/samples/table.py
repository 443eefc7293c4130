"""A table at which a sample is played: a real roster, a scripted clock and known dice."""

import random
from datetime import UTC, datetime
from functools import partial

from msgspec.structs import replace

from scarbook.importing import parcel_of
from scarbook.roster.chronicle import Chronicle
from scarbook.rules import edits, fight, fight_edits, hirelings, traits
from scarbook.rules.dice import Request, Roll, run, throw
from scarbook.rules.fight_rules import Band
from scarbook.rules.games import game_of
from scarbook.rules.story.marking import write_about
from scarbook.rules.treasure.hoard import add_loot
from scarbook.rules.treasure.priced import Priced
from scarbook.rules.treasure.shares import Pot, share_out
from scarbook.share.character_file import write_characters
from scarbook.ui.session.households import household_of
from scarbook.ui.session.samples import PREFIX


def rolled(rule, *faces):
    """The rule's result, with its events. The faces must be just those that it asks for."""
    answers = []
    for face in faces:
        request = run(rule, answers)
        assert isinstance(request, Request), f"nothing asks for {face}"
        answers.append((face,) if isinstance(request, Roll) and isinstance(face, int) else face)
    result = run(rule, answers)
    assert not isinstance(result, Request), f"no answer for {result}"
    return result


class Table:
    def __init__(self, session, clock):
        self.session, self.roster, self.clock = session, session.roster, clock
        self.keys = []  # The hero's id, and then the hireling's.

    @property
    def hero(self):
        return self.roster.load(self.keys[0]).character

    @property
    def hireling(self):
        return self.roster.load(self.keys[1]).character

    @property
    def party(self):
        return self.session.selection.home.party

    @property
    def scene(self):
        return fight.Scene(self.party, (self.hero, self.hireling))

    def evening(self, day):
        self.clock.at = datetime(2025, 11, day, 19, 0, tzinfo=UTC)

    def seat(self, outcome, **fields):
        made = replace(outcome, character=replace(outcome.character, **fields))
        self.keys.append(self.roster.add(made))
        self.session.selection.select(self.session.parties.party_of(self.hero).id)

    def do(self, result, minutes=4):
        self.clock.passes(minutes=minutes)
        return self.session.commands.commit(result)

    def roll(self, rule, *faces, minutes=4):
        self.do(rolled(rule, *faces), minutes)

    def add_trait(self, trait):
        self.do(traits.add_trait(self.hero, trait, game_of(self.hero).powers), 1)

    def hire(self, name, role, seed):
        self.do(edits.set_follower(self.hero, None, name, role, ""))
        household = household_of(self.session, self.hero)
        rule = partial(hirelings.hire, household, follower_id=self.hero.followers[-1].id)
        ids = self.do(throw(rule, random.Random(seed).randrange), 1)
        self.keys += [key for key in ids if key not in (self.keys[0], self.party.id)]

    def meet(self, rules, foe, count):
        self.roll(partial(fight_edits.add_foes, self.party, rules, [Band(foe, count)]))

    def find(self, where, coins, *things):
        """Each thing is an item and its worth, and money is in whole coins."""
        valued = game_of(self.hero).market().valued
        lots = [Priced(valued(item, 100 * worth), 100 * worth) for item, worth in things]
        self.do(add_loot(self.party, [Priced(None, 100 * coins), *lots], where, self.scene.members))

    def share_out(self):
        loot = next(store for store in self.party.stores if store.kind == "loot")
        members = self.scene.members
        shares = [(each.id, each.share) for each in members]
        self.do(share_out(self.party, members, shares, Pot(loot.id)))

    def note(self, words):
        self.clock.passes(minutes=6)
        self.roster.write_entry(self.keys[0], words)

    def close_night(self, title, words):
        night = Chronicle.of(self.roster, self.party.id).nights[-1]
        self.do(write_about(self.party, night, title, words))

    def file(self):
        """The party's file, with the ids by which the window knows a sample."""
        listings = self.roster.listings()
        members, party = [listings[key] for key in self.keys], listings[self.party.id]
        parcel = parcel_of(self.roster, members, party, journal=True)
        data = write_characters(parcel.characters, parcel.party)
        for key, role in zip((*self.keys, party.id), ("hero", "hireling", "party"), strict=True):
            data = data.replace(key.encode(), f"{PREFIX}{party.game}-{role}".encode())
        return data
