from collections import defaultdict
from fractions import Fraction
from functools import partial

import pytest

from scarbook.rules.dice import run
from scarbook.rules.nerve.negotiation import Proposal, Talk, deceive, open_talk, propose
from scarbook.rules.outcome import Refusal
from tests.dice import chance_that, played
from tests.rules.nerve.people import person

TAM = person()


def asked(talk, proposal, die, **how):
    return played(partial(propose, TAM, talk, proposal, **how), die)


@pytest.mark.parametrize(
    ("faces", "mood"),
    [((2, 3), "distrustful"), ((3, 3), "neutral"), ((4, 5), "neutral"), ((4, 6), "impressed")],
)
def test_patience_is_a_secret_2d6_that_sets_the_mood(faces, mood):
    assert run(partial(open_talk, "")).secret
    talk = played(partial(open_talk, " "), faces)
    assert (talk.strangers, talk.patience, talk.mood) == ("the strangers", sum(faces), mood)


@pytest.mark.parametrize(
    ("want", "fear", "in_six"),
    [(False, False, 1), (True, False, 3), (False, True, 3), (True, True, 5)],
)
def test_the_chance_shown_is_that_of_the_rule(want, fear, in_six):
    proposal = Proposal("", want, fear)
    rule = partial(propose, TAM, Talk("them", 7), proposal)
    assert proposal.chance == chance_that(rule, lambda reply: reply.accepted) == Fraction(in_six, 6)


def test_only_a_refusal_takes_its_die_off_patience_and_at_nothing_the_talk_ends():
    talk = asked(Talk("them", 7), Proposal("gold", want=True), 3).talk
    assert talk.patience_left == 7
    talk = asked(talk, Proposal("pass"), 3).talk
    assert (talk.patience_left, talk.over) == (4, False)
    last = asked(talk, Proposal("pass", want=True), 4)
    assert last.talk.over
    assert last.outcome.title == "Proposal refused, and the talk ends"
    with pytest.raises(Refusal, match="talk is over"):
        asked(last.talk, Proposal("anything"), 1)


def test_a_refused_proposal_must_change():
    talk = asked(Talk("them", 12), Proposal("Let us pass"), 2).talk
    with pytest.raises(Refusal, match="must change"):
        asked(talk, Proposal(" let us  PASS"), 1)
    assert asked(talk, Proposal("Let us pass", fear=True), 1).accepted
    assert asked(talk, Proposal("Let us pass"), 1, changed=True).accepted


@pytest.mark.parametrize("deceit", ["lie", "concealment"])
def test_deceit_costs_the_speaker_one_nerve_and_never_scars(deceit):
    after = deceive(person(nerve=1), Talk("them", 7), deceit).character
    assert (after.nerve, after.scars) == (0, ())
    with pytest.raises(Refusal, match="costs 1 nerve"):
        deceive(after, Talk("them", 7), deceit)


def test_no_journal_of_a_talk_fits_only_one_patience():
    fitting = defaultdict(set)
    proposals = Proposal(), Proposal(want=True), Proposal(want=True, fear=True)

    def explore(patience, left, journal):
        for proposal in proposals:
            for die in range(1, 7):
                talk = Talk("them", patience, ((Proposal("before"), patience - left),))
                reply = asked(talk, proposal, die)
                assert reply.outcome.character == TAM
                longer = (*journal, (reply.outcome.title, reply.outcome.lines))
                fitting[longer].add(patience)
                if not (reply.accepted or reply.talk.over):
                    explore(patience, reply.talk.patience_left, longer)

    for patience in range(2, 13):
        explore(patience, patience, ())
    assert min(map(len, fitting.values())) > 1
