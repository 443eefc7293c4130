"""Hirelings, their loyalty, and what follows a death."""

import random
from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from scarbook.rules import death, edits, hirelings, loyalty, stores
from scarbook.rules.character import Follower, Grave
from scarbook.rules.dice import throw
from scarbook.rules.document import storable
from scarbook.rules.events import HeirNamed, Hired, Mourned
from scarbook.rules.games import game_of
from scarbook.rules.hirelings import Household
from scarbook.rules.hit_dice.character import Options, Scores
from scarbook.rules.membership import Company, new_party
from scarbook.rules.money import worth
from scarbook.rules.nerve.load import load_of
from scarbook.rules.outcome import Refusal
from tests.dice import chance_that, played
from tests.people import sample

games = pytest.mark.parametrize("game", ["nerve", "hit-dice"])


def alone(game, **changes):
    head = sample(game, **{"id": "boss", "name": "Ash", "party": "", **changes})
    return Household(head, Company(new_party(game, "Ash", "boss"), (head,)))


def hired(household, seed=0, follower=None):
    return throw(
        lambda dice: hirelings.hire(household, dice, follower), random.Random(seed).randrange
    )


def hireling_of(household, key="min"):
    return replace(hired(household).outcomes[-1].character, id=key, name=key.title())


@games
def test_a_hireling_is_ready_to_play_for_half_a_share(game):
    for seed in range(25):
        employer, made = hired(alone(game), seed).outcomes
        hireling = storable(made.character)
        assert (hireling.employer, hireling.employer_name) == ("boss", "Ash")
        assert (hireling.share, hireling.coins) == (Fraction(1, 2), 0)
        assert game_of(hireling).summary(hireling).text.startswith("Hireling · ")
        assert employer.events == (Hired(hireling.name),)
        assert (
            hireling.people == "Commoner" if game == "hit-dice" else not load_of(hireling).strained
        )


@games
def test_a_lone_employers_party_keeps_its_stores_and_takes_a_free_name(game):
    household = alone(game)
    party = stores.add_store(household.home.party, stores.USUAL["mule"]).document
    home = replace(household.home, party=party)
    result = hired(replace(household, home=home, taken=("ash's party",)))
    formed = result.edits[0].document
    assert (formed.name, formed.owner, formed.stores) == ("Ash's party 2", "", party.stores)
    assert {each.character.party for each in result.outcomes} == {"Ash's party 2"}
    assert "They form Ash's party 2." in result.outcomes[0].lines[1]


def test_a_follower_keeps_all_that_was_written():
    household = alone("nerve", followers=(Follower(4, "Bess", "Porter", "FOR 6, sings"),))
    employer, bess = (each.character for each in hired(household, follower=4).outcomes)
    assert (bess.name, bess.tagline, bess.notes) == ("Bess", "Porter", "FOR 6, sings")
    assert employer.followers == ()


@pytest.mark.parametrize(
    ("changes", "cause"), [({"standing": "dead"}, "is dead"), ({"employer": "x"}, "is a hireling")]
)
def test_who_cannot_hire(changes, cause):
    with pytest.raises(Refusal, match=cause):
        hired(alone("nerve", **changes))


@pytest.mark.parametrize(
    ("on", "charisma", "score"), [(False, 18, 7), (True, 18, 10), (True, 10, 7), (True, 3, 4)]
)
def test_loyalty_follows_charisma_only_under_ability_scores(on, charisma, score):
    household = alone(
        "hit-dice", options=Options(ability_scores=on), scores=Scores(charisma=charisma)
    )
    assert loyalty.loyalty(hireling_of(household), household.head).value == score


def test_hiring_past_charismas_limit_is_allowed_and_told():
    household = alone("hit-dice", options=Options(ability_scores=True), scores=Scores(charisma=3))
    assert "can keep only" not in hired(household).outcomes[0].lines[-1]
    full = replace(household, hirelings=(hireling_of(household),))
    assert "can keep only 1 hireling" in hired(full).outcomes[0].lines[-1]


def test_two_dice_above_the_score_break():
    hireling = hireling_of(alone("hit-dice"))
    ends = [
        played(lambda dice: loyalty.check_loyalty(hireling, None, 0, dice), faces).outcomes[0].title
        for faces in ((3, 4), (4, 4))
    ]
    assert ends == ["Loyalty check: Min holds", "Loyalty check: Min breaks"]


def test_in_nerve_loyalty_is_both_willpowers():
    household = alone("nerve")
    hireling, employer = hireling_of(household), household.head
    both = hireling.active("willpower").value + employer.active("willpower").value
    assert loyalty.loyalty(hireling, employer).value == both


@games
@pytest.mark.parametrize("modifier", [-30, -2, 0, 3, 30])
def test_the_chance_shown_is_exact(game, modifier):
    household = alone(game)
    check = (hireling_of(household), household.head, modifier)
    assert loyalty.chance_to_hold(*check) == chance_that(
        lambda dice: loyalty.check_loyalty(*check, dice), lambda end: end.outcomes[0].tone == "good"
    )


def test_a_hireling_moves_only_with_or_to_the_employer():
    employer = sample(id="boss", party="Crew")
    hireling = sample(id="min", party="Crew", employer="boss")
    assert hirelings.moving([employer], [hireling], "Band") == [employer, hireling]
    with pytest.raises(Refusal, match="goes where"):
        hirelings.moving([hireling], [employer], "Band")
    assert hirelings.moving([hireling], [replace(employer, party="Band")], "Band") == [hireling]
    assert hirelings.moving([hireling], [], "Band") == [hireling]


def _counted(gear):
    totals = Counter()
    for item in gear:
        totals[item.name] += item.quantity
    return +totals


@games
def test_the_whole_kit_goes_to_the_loot(game):
    for seed in range(10):
        made = throw(game_of(sample(game)).random_character, random.Random(seed).randrange)
        purse = {"coins": seed // 2, "change": seed * (game == "hit-dice")}
        household = alone(game, standing="dead", gear=made.character.gear, **purse)
        result = death.lay_to_rest(household, " A pit ", "", loot=True)
        fallen = storable(result.outcomes[0].character)
        (loot,) = storable(result.edits[0].document).stores
        assert _counted(loot.gear) == _counted(household.head.gear)
        assert worth(loot) == worth(household.head)
        assert not death.has_kit(fallen)
        assert result.outcomes[0].events == (Mourned("A pit", ""),)


@games
def test_an_heir_takes_over_the_other_hirelings(game):
    household = alone(game)
    staff = tuple(replace(hireling_of(household, key), party="") for key in ("min", "odo"))
    household = replace(alone(game, standing="dead"), hirelings=staff)
    result = death.name_heir(household, death.promoted(household, "min"))
    fallen, heir, odo = (each.character for each in result.outcomes)
    assert (fallen.grave.heir, heir.is_hireling, heir.share) == ("Min", False, 1)
    assert (odo.employer, odo.employer_name) == ("min", "Min")
    assert fallen.party == heir.party == odo.party == "Ash's party"
    assert result.outcomes[0].events == (HeirNamed("Min"),)


def test_coming_back_clears_the_grave():
    fallen = sample(standing="dead", grave=Grave("A pit", "Deep", "Min"))
    assert edits.set_standing(fallen, "active").character.grave == Grave()
