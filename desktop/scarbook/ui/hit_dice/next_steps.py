"""What the result card offers after a felled foe, poison, a failed skill roll or a new level."""

from collections.abc import Sequence
from functools import partial

from scarbook.rules.events import Event, LevelGained, MayCleave, SkillFailed
from scarbook.rules.hit_dice import skills
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.text import shortened
from scarbook.ui.hit_dice import lazy, saves_due
from scarbook.ui.session.action import has_character
from scarbook.ui.session.next_step import NextStep, StepButton, StepField
from scarbook.ui.session.session import Session


def cleave(session: Session[HitDiceCharacter], events: Sequence[Event]) -> NextStep | None:
    who = next((event.who for event in events if isinstance(event, MayCleave)), None)
    opens = partial(session.open, lazy.attack_panel, "cleave", who or "")
    return StepButton("Cleave into another", opens) if who else None


def save_against(session: Session[HitDiceCharacter], _: Sequence[Event]) -> NextStep | None:
    for due in saves_due.waiting(session):
        name = shortened(session.documents.load(due.who).name.split()[0], 12)
        return StepButton(f"Save for {name}", partial(session.open, lazy.save_panel, due))
    return None


def declare_late(session: Session[HitDiceCharacter], events: Sequence[Event]) -> NextStep | None:
    for event in events if has_character(session) else ():
        if isinstance(event, SkillFailed) and skills.tokens_for(session.character, event.skill):
            opens = partial(session.open, lazy.declare_late_panel, event)
            return StepButton("Declare a skill now", opens)
    return None


def name_new_skill(session: Session[HitDiceCharacter], events: Sequence[Event]) -> NextStep | None:
    levels = [event.level for event in events if isinstance(event, LevelGained)]
    if not (levels and has_character(session)):
        return None
    character = session.character
    gain = next((each for each in skills.tokens(character) if each.level in levels), None)
    if gain is None:
        return None
    expertises = (name for kind, name in skills.EXPERTISES.items() if not character.expert(kind))
    return StepField(
        "Name the new skill",
        lambda name: session.commands.commit(skills.declare(session.character, gain.id, name)),
        (*skills.suggestions(character), *expertises),
    )
