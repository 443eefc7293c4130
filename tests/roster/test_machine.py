"""The roster against a plain model of it: two stacks and a list for each character."""

import random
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
from scarbook.roster.values import Steps
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.outcome import Outcome, Refusal
from tests.roster.play import any_outcome, any_party_outcome
from tests.roster.support import newcomer, sql

chances = st.integers(0, 2**32).map(random.Random)


class Step:
    def __init__(self, character, title, sharers=None):
        self.character, self.title, self.undone = character, title, False
        self.sharers = sharers or {character.id: self}


class Life:
    def __init__(self, step):
        self.past, self.future, self.journal = [step], [], [step]

    @property
    def now(self):
        return self.past[-1].character

    def take(self, step):
        self.past.append(step)
        self.journal.append(step)
        self.future.clear()

    def next(self, back):
        steps = self.past[1:] if back else self.future
        return steps[-1] if steps else None


class Table(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.roster = Roster.open(Path(self.folder.name, "roster.sqlite"))
        self.lives = {}
        self.files = []
        for game in GAMES:
            for seed, name in enumerate(("Ash", "Bran")):
                made = newcomer(name, game, seed)
                key = self.roster.add(made)
                self.lives[key] = Life(Step(replace(made.character, id=key), made.title))

    def teardown(self):
        self.roster.close()
        verdict = sql(self.roster.path, "PRAGMA integrity_check")
        self.folder.cleanup()
        assert verdict == [("ok",)]

    def anyone(self, rng):
        return rng.choice(list(self.lives.values()))

    def commit(self, result):
        outcomes = (result,) if isinstance(result, Outcome) else result.outcomes
        self.roster.commit(result, {key: c.revision for key, c in self.roster.characters().items()})
        changed = any(each.character != self.lives[each.character.id].now for each in outcomes)
        sharers = {each.character.id: Step(each.character, each.title) for each in outcomes}
        for key, step in sharers.items():
            step.sharers = sharers
            self.lives[key].take(step) if changed else self.lives[key].journal.append(step)

    @rule(rng=chances)
    def act(self, rng):
        life = self.anyone(rng)
        for _ in range(rng.randint(1, 4)):
            try:
                outcome = any_outcome(life.now, rng)
            except Refusal:
                continue
            self.commit(outcome)

    @rule(rng=chances, game=st.sampled_from(list(GAMES)))
    def act_together(self, rng, game):
        members = [life.now for life in self.lives.values() if life.now.game == game]
        try:
            result = any_party_outcome(members, rng)
        except Refusal:
            return
        self.commit(result)

    @rule(rng=chances, moves=st.lists(st.booleans(), min_size=1, max_size=4))
    def undo_and_redo(self, rng, moves):
        life = self.anyone(rng)
        for redo in moves:
            self.travel(life, back=not redo)

    def travel(self, life, back):
        go, step = self.roster.undo if back else self.roster.redo, life.next(back)
        if not step or any(self.lives[k].next(back) is not s for k, s in step.sharers.items()):
            with pytest.raises(Refusal):
                go(life.now.id)
            return
        assert go(life.now.id) == step.title
        for key, part in step.sharers.items():
            past, future = self.lives[key].past, self.lives[key].future
            future.append(past.pop()) if back else past.append(future.pop())
            part.undone = back

    @rule(rng=chances)
    def return_to_a_point(self, rng):
        life = self.anyone(rng)
        told = zip(self.roster.journal(life.now.id, limit=999), life.journal[::-1], strict=True)
        if points := [(entry, step) for entry, step in told if entry.returnable]:
            entry, step = rng.choice(points)
            self.roster.return_to(life.now.id, entry.id)
            life.take(Step(step.character, "Returned to an earlier point"))

    @rule(rng=chances, update=st.booleans())
    def export_then_import(self, rng, update):
        self.files.append(self.roster.bundle(self.anyone(rng).now.id))
        bundle = rng.choice(self.files)
        theirs, life = bundle.character, self.lives[bundle.character.id]
        if update:
            self.roster.update_from(bundle, self.roster.characters()[theirs.id].revision)
            merged = replace(theirs, party=theirs.party or life.now.party)
            life.take(Step(merged, "Updated from a file"))
        else:
            key = self.roster.bring_in(bundle)
            assert key not in self.lives
            self.lives[key] = Life(Step(replace(theirs, id=key), "Joined the roster as a copy"))

    @rule(keep=st.integers(1, 4))
    def prune_all(self, keep):
        for key, life in self.lives.items():
            prune(self.roster.database, key, keep)
            del life.past[: -keep - 1]

    @rule()
    def reopen(self):
        self.roster.close()
        self.roster = Roster.open(self.roster.path)

    @invariant()
    def agrees_with_the_model(self):
        assert list(self.roster.characters()) == list(self.lives)
        for key, life in self.lives.items():
            held, listing = self.roster.load(key), self.roster.characters()[key]
            assert held.character == life.now
            summary = game_of(life.now).summary(life.now)
            assert (listing.revision, listing.party, listing.summary) == (
                held.revision,
                life.now.party,
                summary,
            )
            coming = (life.next(back) for back in (True, False))
            assert self.roster.steps(key) == Steps(*(step and step.title for step in coming))
            records = [entry.record for entry in self.roster.journal(key, limit=999)][::-1]
            assert [(r.title, r.undone) for r in records] == [
                (step.title, step.undone) for step in life.journal
            ]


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
                if roster.load(key) != states[-1]:
                    states.append(roster.load(key))
        with closing(Roster.open(path)) as roster:
            for state in states[-2::-1]:
                roster.undo(key)
                assert roster.load(key) == state
            assert roster.steps(key).undo is None
            for state in states[1:]:
                roster.redo(key)
                assert roster.load(key) == state
