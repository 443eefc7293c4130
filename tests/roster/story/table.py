"""Playing game nights in a real roster."""

from functools import partial

from scarbook.roster import stories
from scarbook.roster.chronicle import Chronicle
from scarbook.rules.dice import run
from scarbook.rules.nerve.checks import Check, make_check
from scarbook.rules.nerve.harm import Hit, take_hit
from scarbook.rules.outcome import Outcome
from tests.roster.support import commit
from tests.rules.nerve.people import person


def seat(roster, name, *gear, **fields):
    """FOR 6/3, REF 5/2 and WIL 4/1, so nerve 6."""
    return roster.add(Outcome(person(*gear, name=name, **fields), "Created"))


def result_of(rule, *faces):
    return run(rule, [face if isinstance(face, tuple) else (face,) for face in faces])


def play(roster, key, rule, *faces):
    commit(roster, result_of(partial(rule, roster.load(key).character), *faces))


def check(roster, key, face=3, characteristic="fortitude"):
    play(roster, key, lambda who, dice: make_check(who, Check(characteristic), dice), face)


def hit(roster, key, damage, *faces):
    play(roster, key, lambda who, dice: take_hit(who, Hit(damage, type=None), dice), *faces)


def nights(roster, key):
    return Chronicle.of(roster, key).nights


def recap(roster, key, number=None):
    chronicle = Chronicle.of(roster, key)
    return stories.recap(chronicle, chronicle.numbered(number))


def lines(items):
    return [item.words for item in items]


def everything(told):
    return "\n".join(item.words for _, items in told.sections() for item in items)
