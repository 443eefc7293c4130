"""What the actions and the panels that pass time share."""

from scarbook.rules.dice import Rule
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.turns import count_ended, pass_turns
from scarbook.rules.outcome import Outcome, PartyOutcome
from scarbook.ui.session.party_actions import taking_part
from scarbook.ui.session.session import Session
from scarbook.ui.supplies.resting import supplied

Rest = Outcome[HitDiceCharacter] | PartyOutcome[HitDiceCharacter]
_WANDERERS = "hit-dice/wanderers"  # In the settings: who rolls for them.


def left_to_referee(session: Session[HitDiceCharacter]) -> bool:
    return str(session.settings.value(_WANDERERS)) == "referee"


def leave_to_referee(session: Session[HitDiceCharacter], left: bool) -> None:
    session.settings.setValue(_WANDERERS, "referee" if left else "player")


def turns_rule(
    session: Session[HitDiceCharacter], turns: int
) -> Rule[PartyOutcome[HitDiceCharacter]]:
    party, people = session.selection.home.party, taking_part(session)
    wandering = not left_to_referee(session)
    return lambda dice: pass_turns(party, people, turns, dice, wandering=wandering)


def whole_rest(
    session: Session[HitDiceCharacter], rest: Rest, days: int, eat: bool | None = None
) -> Rest:
    """With its meals, and the end of the dungeon's count. No days is a night, which has a day's."""
    fed, party = supplied(session, rest, max(days, 1), eat), session.selection.home_party
    return count_ended(party, fed) if party else fed
