"""Using a power in a fight, where harm lands on a foe and a spell takes the user's turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.character import C
from scarbook.rules.dice import Dice
from scarbook.rules.fight import F, P, Scene
from scarbook.rules.fight_rules import FightRules
from scarbook.rules.outcome import Edit, Line, Outcome, PartyOutcome, plain, told
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.powers import Power
from scarbook.rules.text import counted
from scarbook.rules.using import Use, use_power


def harms(power: Power) -> bool:
    return power.amount is not None and power.amount.does == "harm"


def use_in_fight(
    scene: Scene[C, P],
    board: FightRules[C, P, F],
    use: Use[C],
    rules: PowerRules[C],
    dice: Dice,
    *,
    friend: C | None = None,
    targets: Sequence[F] = (),
    menacing: int = 0,
) -> PartyOutcome[C]:
    party, user, cost, amount = scene.party, use.character, use.power.cost, use.power.amount
    # In a game with no costs, harming a foe is the turn, as an attack is.
    if (cost and cost.action in ("arm", "round")) or (targets and not rules.costs):
        party = fight.acted(party, user.id)

    def hurt(target: F, points: int) -> tuple[Line, ...]:
        nonlocal party
        saved, lines = board.saves(target, dice) if amount and amount.half_on_save else (False, ())
        points = points // 2 if saved else points
        foe, harm = board.hurt(target, points, dice)
        party = fight.damaged(party, foe, points, dice, user.name)
        return (*_of(foe.name, (*lines, *harm)), *[f"{foe.name} is down."] * foe.down)

    def land(points: int) -> tuple[Line, ...]:
        return tuple(line for target in targets for line in hurt(target, points))

    if targets:
        whom = counted(len(targets), "foe") if targets[1:] else targets[0].name
        use = replace(use, title=f"{use.title or use.name} on {whom}")
    used = use_power(use, rules, dice, friend, menacing, land)
    own, *others = (used,) if isinstance(used, Outcome) else used.outcomes
    dice.credit(user.id)
    edit = Edit(
        party, own.title if party.owner else f"{user.name}: {own.title}", own.lines, own.tone
    )
    return PartyOutcome((own, *others), (edit,))


def _of(name: str, lines: Sequence[Line]) -> Sequence[Line]:
    """The user's own cost is in the same entry, so say whose these are."""
    if not lines or plain(lines[0]).startswith(name):
        return lines
    first = (lines[0],) if isinstance(lines[0], str) else lines[0]
    return told(f"{name}: ", *first), *lines[1:]
