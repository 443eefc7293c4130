"""Using a power in a fight, where harm lands on a foe and a spell takes the user's turn."""

from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.character import C
from scarbook.rules.dice import Dice
from scarbook.rules.fight import F, P, Scene
from scarbook.rules.fight_rules import FightRules
from scarbook.rules.outcome import Edit, Line, Outcome, PartyOutcome, plain, told
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.powers import Power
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
    target: F | None = None,
    menacing: int = 0,
) -> PartyOutcome[C]:
    party, user, cost = scene.party, use.character, use.power.cost
    if cost and cost.action in ("arm", "round"):
        party = fight.acted(party, user.id)

    def land(points: int) -> tuple[Line, ...]:
        nonlocal party
        if target is None:
            return ()
        saves = use.power.amount and use.power.amount.half_on_save
        if saves and dice.choose(f"Does {target.name} save?", ("It fails", "It saves, for half")):
            points //= 2
        foe, lines = board.hurt(target, points, dice)
        party = fight.damaged(party, foe, points, dice, user.name)
        # The user's own cost is in the same entry, so say whose these are.
        if lines and not plain(lines[0]).startswith(foe.name):
            first = (lines[0],) if isinstance(lines[0], str) else lines[0]
            lines = (told(f"{foe.name}: ", *first), *lines[1:])
        return (*lines, *[f"{foe.name} is down."] * foe.down)

    if target:
        use = replace(use, title=f"{use.title or use.name} on {target.name}")
    used = use_power(use, rules, dice, friend, menacing, land)
    own, *others = (used,) if isinstance(used, Outcome) else used.outcomes
    dice.credit(user.id)
    edit = Edit(
        party, own.title if party.owner else f"{user.name}: {own.title}", own.lines, own.tone
    )
    return PartyOutcome((own, *others), (edit,))
