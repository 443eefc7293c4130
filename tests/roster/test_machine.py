"""Any sequence of actions, undos and take-backs, over every kind of document.

The model remembers each document before and after every action, and which entries stand.
"""

import random
import re
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule
from msgspec.structs import replace

from scarbook.roster.removal import prune
from scarbook.roster.roster import Roster
from scarbook.roster.values import LIBRARY
from scarbook.rules import membership
from scarbook.rules.character import Character
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.outcome import Refusal
from tests.roster.play import any_outcome, any_party_outcome
from tests.roster.support import commit, company, edit, form, newcomer, shelve, sql

EXCUSES = "arrival|nothing to undo|is in the way|already a party"
chances = st.integers(0, 2**32).map(random.Random)


def totals(documents):
    """The coins and the pieces of gear that everyone has between them."""
    found = Counter()
    for each in documents.values():
        if isinstance(each, Character):
            found.update(coins=each.coins, items=sum(item.quantity for item in each.gear))
    return found["coins"], found["items"]


def moved(before, after):
    return tuple(now - was for was, now in zip(totals(before), totals(after), strict=True))


class Step:
    def __init__(self, before, after):
        changed = [key for key in before if before[key] != after[key]]
        self.before = {key: before[key] for key in changed}
        self.after = {key: after[key] for key in changed}
        self.divided = False  # Someone has returned to before it alone.


class Table(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.roster = Roster.open(Path(self.folder.name, "roster.sqlite"))
        self.steps, self.files, self.pruned = {}, [], False
        for game in GAMES:
            for seed, name in enumerate(("Ash", "Bran")):
                self.roster.add(newcomer(name, game, seed, party="Crew"))
        shelve(self.roster)
        self.now = self.read()

    def teardown(self):
        self.roster.close()
        checks = ("integrity_check", "foreign_key_check")
        verdicts = [sql(self.roster.path, f"PRAGMA {check}") for check in checks]
        self.folder.cleanup()
        assert verdicts == [[("ok",)], []]

    def read(self):
        heads = {key: self.roster.load_document(key).document for key in self.roster.listings()}
        return {key: replace(head, retired_id=0) for key, head in heads.items()}

    def anyone(self, rng):
        return self.roster.load(rng.choice(list(self.roster.characters()))).character

    def any_scope(self, rng):
        return rng.choice([*self.roster.characters(), *self.roster.parties(), LIBRARY])

    def newest(self):
        return sql(self.roster.path, "SELECT max(id) FROM action WHERE kind != 'internal'")[0][0]

    def action_of(self, entry):
        return sql(self.roster.path, "SELECT action_id FROM entry WHERE id = ?", entry.id)[0][0]

    def do(self, act):
        """Run one action. A refusal changes nothing, which the invariant then sees."""
        try:
            act()
        except Refusal:
            return False
        before, self.now = self.now, self.read()
        self.steps[self.newest()] = Step(before, self.now)
        return True

    def check_reversal(self, step, before):
        """The totals go back by the action's change, and whoever has not moved on is as was."""
        if step and not step.divided:
            assert moved(before, self.now) == moved(step.after, step.before)
            for key, head in step.before.items():
                assert before[key] != step.after[key] or self.now[key] == head

    @rule(rng=chances)
    def act(self, rng):
        key = self.anyone(rng).id
        for _ in range(rng.randint(1, 4)):
            self.do(lambda: commit(self.roster, any_outcome(self.roster.load(key).character, rng)))

    @rule(rng=chances, game=st.sampled_from(list(GAMES)))
    def act_together(self, rng, game):
        ids = [key for key, each in self.roster.characters().items() if each.game == game]
        members = [self.roster.load(key).character for key in ids]
        self.do(lambda: commit(self.roster, any_party_outcome(members, rng)))

    @rule(rng=chances)
    def change_a_party_or_the_library(self, rng):
        roster, name, who = self.roster, f"Band {rng.randrange(3)}", self.anyone(rng)
        key = rng.choice([*roster.parties()] or [form(roster, "Spare")])
        self.now = self.read()
        whole = company(roster, key)
        acts = [
            lambda: edit(roster, key, notes="word " * rng.randrange(400)),
            lambda: roster.write_entry(key, "Ours"),
            lambda: shelve(roster, name),
            lambda: edit(roster, rng.choice(list(roster.library())), name=name, binned=False),
        ]
        if not whole.party.binned:
            taken = [each.name for each in roster.parties().values()]
            acts.append(lambda: commit(roster, membership.rename(whole, name, taken)))
            acts.append(lambda: commit(roster, membership.disband(whole)))
            if who.game == whole.party.game:
                acts.append(lambda: commit(roster, membership.move([who], whole, ())))
        self.do(rng.choice(acts))

    @rule(rng=chances, count=st.integers(1, 3), again=st.booleans())
    def undo_and_redo(self, rng, count, again):
        scope, states, parties = self.any_scope(rng), [], self.roster.parties()
        for _ in range(count):
            standing = [e for e in self.roster.journal(scope, limit=999) if not e.record.undone]
            step = self.steps.get(self.action_of(standing[0])) if standing else None
            before = self.now
            try:
                self.roster.undo(scope)
            except Refusal as refusal:
                plain = step and all(before[key] == head for key, head in step.after.items())
                assert not plain or self.pruned or re.search(EXCUSES, str(refusal)), refusal
                break
            self.now = self.read()
            states.append(before)
            self.check_reversal(step, before)
            assert standing[0] not in self.roster.journal(scope, limit=999)
        for state in reversed(states) if again and scope not in parties else ():
            self.roster.redo(scope)
            self.now = self.read()
            assert {key: self.now[key] for key in state} == state

    @rule(rng=chances)
    def take_back(self, rng):
        for entry in rng.choices(self.roster.journal(self.any_scope(rng), limit=12), k=3):
            key, before = self.action_of(entry), self.now
            step, is_newest = self.steps.get(key), key == self.newest() and not entry.record.undone
            if self.do(lambda entry=entry: self.roster.take_back(entry.id)):
                self.check_reversal(step, before)
            elif is_newest and step:
                with pytest.raises(Refusal, match=r"the bin|no longer kept|already a party"):
                    self.roster.take_back(entry.id)

    @rule(rng=chances)
    def return_to_a_point(self, rng):
        key = self.anyone(rng).id
        if points := [e for e in self.roster.journal(key, limit=999) if e.returnable]:
            entry = rng.choice(points)
            ((_, then),) = self.roster.preview_return(entry.id).changes
            assert self.do(lambda: self.roster.return_to(entry.id))
            assert self.now[key] == replace(then, retired_id=0)
            for step in list(self.steps.values())[:-1]:
                step.divided |= key in step.before and len(step.before) > 1

    @rule(rng=chances, update=st.booleans())
    def export_then_import(self, rng, update):
        self.files.append(self.roster.bundle(self.anyone(rng).id))
        bundle = rng.choice(self.files)
        theirs = replace(bundle.character, retired_id=0)
        if update:
            base, ours = self.roster.load(theirs.id).revision, self.now[theirs.id]
            assert self.do(lambda: self.roster.update_from(bundle, base))
            assert self.now[theirs.id] == replace(theirs, party=theirs.party or ours.party)
        elif len(self.roster.characters()) < 7:
            assert self.do(lambda: self.roster.bring_in(bundle))
            key = list(self.roster.characters())[-1]
            assert self.now[key] == replace(theirs, id=key)

    @rule(keep=st.integers(3, 9))
    def prune_all(self, keep):
        self.pruned = True
        for key in self.roster.listings():
            prune(self.roster.database, key, keep)

    @rule()
    def reopen(self):
        self.roster.close()
        self.roster = Roster.open(self.roster.path)

    @invariant()
    def agrees_with_the_model(self):
        assert self.read() == self.now
        for key, listing in self.roster.listings().items():
            head = self.now[key]
            assert (listing.name, listing.binned) == (head.name, head.binned)
            if isinstance(head, Character):
                assert (listing.party, listing.summary) == (head.party, game_of(head).summary(head))
                whose = self.roster.party_named(head.game, head.party)
                assert not head.party or whose.id in self.roster.parties()


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=12, stateful_step_count=35)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=8)
@given(rng=chances)
def test_undoing_any_sequence_restores_the_start_and_redo_never_rerolls(game, rng):
    with TemporaryDirectory() as folder:
        path = Path(folder, "roster.sqlite")
        with closing(Roster.open(path)) as roster:
            key = roster.add(newcomer("Ash", game, rng.random()))
            states = [roster.load(key)]
            for _ in range(25):
                with suppress(Refusal):
                    outcome = any_outcome(states[-1].character, rng)
                    roster.commit(outcome, {key: states[-1].revision})
                    states.append(roster.load(key))
        with closing(Roster.open(path)) as roster:
            for state in states[-2::-1]:
                roster.undo(key)
                assert roster.load(key) == state
            assert roster.steps(key).undo is None
            for state in states[1:]:
                roster.redo(key)
                assert roster.load(key) == state
