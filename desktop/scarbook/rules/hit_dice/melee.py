"""Who can fight, and the party's attacks. Each lands on its foe as one action."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.dice import Dice
from scarbook.rules.events import MayCleave
from scarbook.rules.hit_dice import foes
from scarbook.rules.hit_dice.arms import in_use
from scarbook.rules.hit_dice.attack import Attack, swung
from scarbook.rules.hit_dice.character import HitDiceCharacter, Weapon
from scarbook.rules.hit_dice.foes import HitDiceFoe
from scarbook.rules.hit_dice.monster import Monster
from scarbook.rules.hit_dice.party_document import HitDiceParty
from scarbook.rules.hit_dice.strikes import Blows, Guard
from scarbook.rules.outcome import Edit, Line, Outcome, PartyOutcome, Tone
from scarbook.rules.text import listed

Scene = fight.Scene[HitDiceCharacter, HitDiceParty]
Result = PartyOutcome[HitDiceCharacter]


def on_foot(party: HitDiceParty, who: str) -> HitDiceFoe:
    return fight.standing_foe(party.foes, who)


def can_fight(character: HitDiceCharacter) -> bool:
    return bool(character.hd) and not character.dead


def our_side(scene: Scene) -> list[str]:
    return scene.our_side(can_fight)


def learnt(party: HitDiceParty, old: Monster, new: Monster) -> HitDiceParty:
    """What is learnt of one foe holds for all that are just like it."""
    if old == new:
        return party
    alike = (replace(each, monster=new) if each.monster == old else each for each in party.foes)
    return replace(party, foes=tuple(alike))


def harmed(
    party: HitDiceParty, foe: HitDiceFoe, damage: int, by: str, dice: Dice, fate: str = ""
) -> tuple[HitDiceParty, tuple[Line, ...]]:
    after, lines = foes.hurt(foe, damage, dice.of(foe.name))
    party = fight.damaged(party, after, damage, dice, by, fate)
    return party, (*lines, *[f"{foe.name} is down."] * after.down)


def attack_foes(
    party: HitDiceParty,
    character: HitDiceCharacter,
    attack: Attack,
    targets: Sequence[str],
    dice: Dice,
) -> Result:
    """`targets` has one foe, or one for each attack die. A sneak attack is on the first."""
    shares = Counter(targets)
    party = fight.attacked(party, character.id, targets[0])
    lines: list[Line] = []
    results: list[str] = []
    damage, fallen = 0, False
    for who, share in shares.items():
        foe = on_foot(party, who)
        party = learnt(party, foe.monster, foes.with_ac(foe, dice))
        foe = fight.foe_of(party.foes, who)
        this = replace(
            attack,
            guard=foe.guard or Guard(shield=0 if foe.monster.shield else None, untold=True),
            share=share if len(shares) > 1 else attack.share,
            sneak=attack.sneak and not results,
        )
        made, blows = swung(
            character, this, dice.of(f"At {foe.name}") if shares.total() > share else dice
        )
        if blows.shield_broke:
            foe = replace(foe, monster=replace(foe.monster, shield=False))
        party, harm = harmed(party, foe, blows.damage, character.name, dice)
        down = fight.foe_of(party.foes, who).down
        character, damage, fallen = made.character, damage + blows.damage, fallen or down
        lines += (
            made.title + (f", at {foe.name}." if len(shares) > 1 else "."),
            *made.lines,
            *harm,
        )
        results.append(_what_it_did(foe.name, blows, down))
    weapon = attack.weapon and in_use(character, Weapon)
    cleaves = fallen and fight.standing(party.foes) and not (weapon and weapon.size == "bow")
    events = (MayCleave(character.id),) if cleaves else ()
    title = f"{character.name} {listed(results)}"
    tone: Tone = "good" if damage else "plain"
    return PartyOutcome(
        (Outcome(character, title, tuple(lines), tone, events),),
        (Edit(party, title, tuple(lines), tone, events),),
    )


def _what_it_did(foe: str, blows: Blows, felled: bool) -> str:
    if felled:
        return f"felled {foe}"
    broke = ", breaking its shield" * blows.shield_broke
    if blows.damage:
        return f"hit {foe} for {blows.damage}{broke}"
    return f"did not hurt {foe}{broke}" if blows.hits else f"missed {foe}"


def spent_turn(party: HitDiceParty, done: Outcome[HitDiceCharacter] | Result) -> Result:
    """What a member does in place of an attack, such as aiming."""
    outcomes = (done,) if isinstance(done, Outcome) else done.outcomes
    own = outcomes[0]
    acted = fight.acted(party, own.character.id)
    return PartyOutcome(
        outcomes, (Edit(acted, f"{own.character.name}: {own.title}", own.lines, own.tone),)
    )
