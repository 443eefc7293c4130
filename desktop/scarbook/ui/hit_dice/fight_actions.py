"""The actions of a fight, for the menus and the board."""

from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.party_document import HitDiceParty
from scarbook.ui.hit_dice import lazy
from scarbook.ui.session.action import Act, Action, Opens, When, always
from scarbook.ui.session.fight import in_a_fight, scene_of
from scarbook.ui.session.session import Session


def _next_round(session: Session[HitDiceCharacter]) -> None:
    """Only the first has anything to ask beforehand."""
    fight = scene_of(session, HitDiceParty).party.fight if in_a_fight(session) else None
    if not (fight and fight.round):
        session.open(lazy.initiative_panel)
        return
    from scarbook.rules.hit_dice.rounds import next_round

    session.commands.ask(
        "Initiative",
        lambda dice: next_round(scene_of(session, HitDiceParty), dice),
        session.commands.commit,
    )


def _action(
    name: str, act: Act[HitDiceCharacter], key: str = "", when: When[HitDiceCharacter] = in_a_fight
) -> Action[HitDiceCharacter]:
    return Action(name, act, key, "Fights", group="Fight", when=when)


NEXT_ROUND = _action("Next round", _next_round, "Ctrl+I", always)
FOES_ATTACK = _action("Foes attack…", Opens(lazy.foes_attack_panel), "Ctrl+Shift+K")
BLAST = _action("Foe's breath or spell…", Opens(lazy.blast_panel), when=always)
MORALE = _action("Morale…", Opens(lazy.morale_panel))
REACTION = _action("Reaction…", Opens(lazy.reaction_panel), when=always)
END = _action("End the fight…", Opens(lazy.end_fight_panel), "Ctrl+Shift+E")
ALL = (NEXT_ROUND, FOES_ATTACK, BLAST, MORALE, REACTION, END)
