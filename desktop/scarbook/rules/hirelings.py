"""Hirelings: characters with an employer and a share, who go where the employer goes."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules import edits, stores
from scarbook.rules.character import C, Follower
from scarbook.rules.dice import Dice
from scarbook.rules.events import Hired
from scarbook.rules.games import game_of
from scarbook.rules.limits import NAME_LENGTH
from scarbook.rules.lists import found, without
from scarbook.rules.membership import Company, arriving
from scarbook.rules.names import name_key, same_name
from scarbook.rules.outcome import Edit, Outcome, PartyOutcome, Refusal
from scarbook.rules.party import Party
from scarbook.rules.text import counted, shortened

HALF = Fraction(1, 2)
SHARES = {
    Fraction(0): "no share",
    Fraction(1, 4): "a quarter share",
    HALF: "half a share",
    Fraction(1): "a whole share",
}
_NAMESAKES = 8  # How often to roll again for a name that the party does not have.


class Household(Struct, Generic[C], frozen=True):
    """A character with those around them."""

    head: C
    home: Company[C]  # Their party, which may be a hidden party of one.
    hirelings: tuple[C, ...] = ()  # Those in play, wherever they are.
    taken: tuple[str, ...] = ()  # The names of the game's parties.

    @property
    def strays(self) -> tuple[C, ...]:
        """The hirelings who share no party with the head, as after a party is disbanded."""
        party = self.head.party
        return tuple(each for each in self.hirelings if not party or each.party != party)


def share_words(share: Fraction) -> str:
    return SHARES.get(share, f"{share} shares" if share > 1 else f"{share} of a share")


def with_room(household: Household[C]) -> tuple[Household[C], tuple[str, ...]]:
    """A party of one becomes a party for several, and keeps its fight and stores.

    The lines tell the player so.
    """
    head, party = household.head, household.home.party
    if not party.owner:
        return household, ()
    name = own_party_name(household)
    head = replace(head, party=name)
    home = Company(replace(party, owner="", name=name, formed=True), (head,))
    line = f"They form {name}. Their fights and stores are on its page, in the roster."
    return replace(household, head=head, home=home), (line,)


def own_party_name(household: Household[C]) -> str:
    name, taken = f"{shortened(household.head.name, NAME_LENGTH - 20)}'s party", household.taken
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if not any(same_name(each, other) for other in taken))


def hire(household: Household[C], dice: Dice, follower_id: int | None = None) -> PartyOutcome[C]:
    """A newcomer by chance or, given a follower, that follower. The hireling's part comes last."""
    employer = household.head
    if employer.is_hireling:
        raise Refusal(f"{employer.name} is a hireling, and cannot hire others.")
    if employer.standing != "active":
        raise Refusal(f"{employer.name} is {employer.standing}, and can hire no one.")
    household, news = with_room(household)
    employer, made = household.head, _recruit(household, dice)
    recruit = made.character
    if follower_id:
        recruit = _as_written(recruit, found(employer.followers, follower_id))
        employer = replace(employer, followers=without(employer.followers, follower_id))
    recruit = replace(recruit, employer=employer.id, employer_name=employer.name, share=HALF)
    title = f"Hired {recruit.name}"
    lines = (f"For {share_words(HALF)}.", *news, *_too_many(household))
    return PartyOutcome(
        (
            Outcome(employer, title, lines, events=(Hired(recruit.name),)),
            Outcome(arriving(recruit, household.home), f"Hired by {employer.name}", made.lines),
        ),
        (Edit(household.home.party, f"{employer.name} hired {recruit.name}", lines),),
    )


def _recruit(household: Household[C], dice: Dice) -> Outcome[C]:
    """The dice that make up a stranger are not the player's rolls, so they leave no events."""
    known = {name_key(each.name.split()[0]) for each in household.home.members}
    told = len(dice.events)
    for _ in range(_NAMESAKES):
        made = game_of(household.head).hiring.recruit(household.head, dice)
        if name_key(made.character.name.split()[0]) not in known:
            break
    del dice.events[told:]
    return made


def _as_written(recruit: C, follower: Follower) -> C:
    return replace(recruit, name=follower.name, tagline=follower.role, notes=follower.stats)


def _too_many(household: Household[C]) -> tuple[str, ...]:
    most = game_of(household.head).hiring.most(household.head)
    if most is None or len(household.hirelings) < most:
        return ()
    allowed = counted(most, "hireling")
    return (f"By the rules, {household.head.name} can keep only {allowed}. Ask the referee.",)


def follower_to_store(
    party: Party, character: C, follower_id: int, label: stores.StoreLabel
) -> PartyOutcome[C]:
    """A store has no stat line, so the journal keeps that."""
    follower = found(character.followers, follower_id)
    after = replace(character, followers=without(character.followers, follower_id))
    title, lines = f"Turned {follower.name} into a store", (f"The follower was: {follower.words}",)
    party = stores.add_store(party, label).document
    return PartyOutcome((Outcome(after, title, lines),), (Edit(party, title, lines),))


def moving(characters: Sequence[C], others: Sequence[C], party: str) -> list[C]:
    """Those who change party, with their hirelings. `others` has those, and any employers."""
    everyone = {each.id: each for each in (*others, *characters)}
    chosen = {each.id for each in characters}
    for each in characters:
        employer = everyone.get(each.employer)
        left = employer and employer.id not in chosen and employer.standing == "active"
        if employer and left and employer.party != party != each.party:
            raise Refusal(
                f"{each.name} goes where {employer.name} goes. Move {employer.name}, "
                f"or first make {each.name} a player's character."
            )
    following = (each for each in everyone.values() if each.id not in chosen)
    return [*characters, *(each for each in following if each.employer in chosen)]


def rename(character: C, hirelings: Sequence[C], name: str, tagline: str) -> PartyOutcome[C]:
    """Hirelings keep their employer's name, for a roster that lacks the employer."""
    renamed = edits.rename(character, name, tagline)
    name = renamed.character.name
    theirs = (
        Outcome(replace(each, employer_name=name), f"Their employer is now called {name}")
        for each in hirelings
        if each.employer_name != name
    )
    return PartyOutcome((renamed, *theirs))


def set_share(hireling: C, share: Fraction) -> Outcome[C]:
    line = f"From {share_words(hireling.share)} to {share_words(share)}."
    return Outcome(replace(hireling, share=share), f"Changed {hireling.name}'s share", (line,))


def promote(hireling: C) -> Outcome[C]:
    if not hireling.is_hireling:
        raise Refusal(f"{hireling.name} is a player's character already.")
    freed = replace(hireling, employer="", employer_name="", share=Fraction(1))
    lines = ("Now a player's character, with a whole share.",)
    return Outcome(freed, f"Promoted {hireling.name}", lines, "good")


def dismiss(hireling: C) -> Outcome[C]:
    retired = edits.set_standing(hireling, "retired").character
    lines = (f"{hireling.name} keeps what they carry, and waits under Retired and fallen.",)
    return Outcome(retired, f"Dismissed {hireling.name}", lines)


def told_to(employer: C | None, outcome: Outcome[C]) -> PartyOutcome[C]:
    """What happens to a hireling, in the employer's journal too, where it can be undone."""
    if employer is None:
        return PartyOutcome((outcome,))
    return PartyOutcome((replace(outcome, character=employer, events=()), outcome))
