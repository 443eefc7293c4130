"""A rest with its meals, for one or for the party, as its panel and its key both take it."""

from collections.abc import Sequence

from scarbook.rules.dice import Dice
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.rest import Healing, Rest, forecast, rest_party, take_rest
from scarbook.rules.outcome import Outcome, PartyOutcome
from scarbook.ui.session.party_actions import as_party_action
from scarbook.ui.session.session import Session
from scarbook.ui.supplies.resting import supplied

Rested = Outcome[NerveCharacter] | PartyOutcome[NerveCharacter]


def rest_one(
    session: Session[NerveCharacter],
    character: NerveCharacter,
    rest: Rest,
    dice: Dice,
    eat: bool | None = None,
    healing: Healing | None = None,
) -> Rested:
    rested = take_rest(character, rest, dice, healing)
    return supplied(session, rested, int(rest != "break"), eat)


def rest_all(
    session: Session[NerveCharacter],
    members: Sequence[NerveCharacter],
    rest: Rest,
    dice: Dice,
    eat: bool | None = None,
) -> Rested:
    """One who is too strained for a break takes no part in its meal."""
    rested = as_party_action(session, rest_party(members, rest, dice))
    fasting = [member.id for member in members if not forecast(member, rest).possible]
    return supplied(session, rested, int(rest != "break"), eat, fasting)
