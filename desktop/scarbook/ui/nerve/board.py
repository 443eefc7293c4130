"""Nerve's panels and buttons on the fight board."""

from scarbook.rules.fight import is_foe
from scarbook.rules.nerve.board import BOARD
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.ui.nerve import fighting
from scarbook.ui.nerve.fight_attack import FightAttack
from scarbook.ui.nerve.foe_form import NerveFoeForm
from scarbook.ui.nerve.foes_attack import FoeAttack
from scarbook.ui.session.fight import FightPages
from scarbook.ui.session.session import Openable, Session


def _attack(session: Session[NerveCharacter], attacker: str, target: str) -> Openable:
    if is_foe(attacker):
        return FoeAttack(session, target, attacker)
    return FightAttack(session, attacker, target)


FIGHT = FightPages[NerveCharacter, NerveParty, NerveFoe](
    rules=BOARD,
    attack=_attack,
    form=lambda _, foe: NerveFoeForm(foe),
    next_round=fighting.NEXT_ROUND,
    foes_attack=fighting.FOES_ATTACK,
    end=fighting.END,
    extras=(fighting.MOVE,),
)
