"""What the panels of a fight share."""

from fractions import Fraction

from scarbook.roster.commits import Result
from scarbook.rules.fight import standing
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.foes import HitDiceFoe
from scarbook.rules.hit_dice.melee import Scene, spent_turn
from scarbook.rules.hit_dice.party_document import HitDiceParty
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.ui.panels.base import Panel
from scarbook.ui.session.fight import faces_foes, scene_of
from scarbook.ui.session.session import Session

NOT_LISTED = "none"  # Among the foes to pick from, one that is not on the board.


def scene_in(session: Session[HitDiceCharacter]) -> Scene:
    return scene_of(session, HitDiceParty)


def member_or_selected(session: Session[HitDiceCharacter], who: str) -> HitDiceCharacter:
    if not who:
        return session.character
    if member := scene_in(session).member(who):
        return member
    raise Refusal("They are not in this fight.")


def foes_facing(session: Session[HitDiceCharacter], who: str) -> list[HitDiceFoe]:
    return standing(scene_in(session).party.foes) if faces_foes(session, who) else []


def as_their_turn(session: Session[HitDiceCharacter], done: Outcome[HitDiceCharacter]) -> Result:
    """In a fight, they have then acted."""
    if faces_foes(session, done.character.id):
        return spent_turn(scene_in(session).party, done)
    return done


class FightPanel(Panel[HitDiceCharacter]):
    topic = "Fights"


def hd_figure(damage: Fraction) -> str:
    return f"{float(damage):.2f} HD"
