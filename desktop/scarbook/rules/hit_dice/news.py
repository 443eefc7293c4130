"""What a foe's doing brought the party that must not be missed among its lines."""

from scarbook.rules.fight import is_foe
from scarbook.rules.hit_dice.arms import raised_shield
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.melee import Scene, can_fight, our_side


def worst_of(before: HitDiceCharacter, after: HitDiceCharacter, fell: bool) -> list[str]:
    """A few words for a title, the worst first. One who `fell` has been at 0 HD."""
    if after.dead:
        return ["dead"]
    fate = "unconscious" if after.unconscious else "wounded at 0 HD" if after.wounded else ""
    broke = raised_shield(before) is not None and raised_shield(after) is None
    return [fate or "saved at 0 HD"] * fell + ["shield broken"] * broke


def loyalty_due(before: Scene, after: Scene) -> tuple[str, ...]:
    """A line at the party's first death and when half are down, if a hireling still fights."""
    (died, halved), (dead, half) = _shocks(before), _shocks(after)
    why = "half the party is down" if half > halved else "the first death" * (dead > died)
    if why and any(each.is_hireling and can_fight(each) for each in after.members):
        return (f"Hirelings check loyalty now: {why}. Use Play ▸ Check loyalty.",)
    return ()


def _shocks(scene: Scene) -> tuple[bool, bool]:
    """Whether anyone has died, and whether half are down. The dead have only their turn left."""
    turns = scene.party.fight.turns if scene.party.fight else ()
    gone = sum(not (is_foe(turn.who) or scene.name_of(turn.who)) for turn in turns)
    side = len(scene.members) + len(scene.party.companions) + gone
    return bool(gone) or any(each.dead for each in scene.members), 2 * len(our_side(scene)) <= side
