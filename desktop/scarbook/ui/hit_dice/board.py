"""Hit Dice's panels and buttons on the fight board."""

from scarbook.rules.fight import is_foe
from scarbook.rules.hit_dice.board import BOARD
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.ui.hit_dice import fight_actions, lazy
from scarbook.ui.session.fight import FightPages, for_the_board
from scarbook.ui.session.session import Openable, Session


def _attack(session: Session[HitDiceCharacter], who: str, target: str) -> Openable:
    if is_foe(who):
        return lazy.foe_attack_panel(session, who, target)
    return lazy.attack_panel(session, who=who, target=target)


FIGHT = for_the_board(
    FightPages(
        rules=BOARD,
        attack=_attack,
        form=lazy.foe_form,
        next_round=fight_actions.NEXT_ROUND,
        foes_attack=fight_actions.FOES_ATTACK,
        end=fight_actions.END,
        extras=(fight_actions.MORALE, fight_actions.REACTION, fight_actions.BLAST),
        use_item=lazy.use_item_panel,
    )
)
