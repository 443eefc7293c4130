"""What the player does to a fight by hand: adding, hurting, changing and removing fighters."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from scarbook.rules import fight, lists
from scarbook.rules.amounts import in_range
from scarbook.rules.character import C
from scarbook.rules.dice import Dice
from scarbook.rules.fight import F, P, Scene
from scarbook.rules.fight_rules import Band, FightRules
from scarbook.rules.fighters import Foe
from scarbook.rules.limits import MOST_FOES, PARTY_SIZE, PASTED_LINES
from scarbook.rules.names import same_name
from scarbook.rules.outcome import Edit, Refusal
from scarbook.rules.party import Companion
from scarbook.rules.quantities import quantity_and_name
from scarbook.rules.text import as_name, capitalised, listed, shortened

MOST_DAMAGE = 9_999
_TITLE_LENGTH = 80
_BETWEEN = re.compile(r"[,;] ?(?:and )?| and | & ", re.IGNORECASE)
_ARTICLE = re.compile(r"^an? (?!dozen)", re.IGNORECASE)
_SINGULARS = (
    (r"(zomb|pix|nix|brown|faer|gen|selk|kelp|beast)ies$", r"\1ie"),
    (r"ies$", "y"),
    (r"(wol|el|dwar|thie)ves$", r"\1f"),
    (r"men$", "man"),
    (r"(ch|sh|ss|x)es$", r"\1"),
    (r"(?<![su])s$", ""),
)


def one_of(name: str, count: int) -> str:
    """What one of them is called: "6 giant wolves" are each a "Giant wolf"."""
    name = as_name(name, "foe's name")
    head, *rest = re.split(r"([ -](?:of|at|with|in)[ -]|,| \()", name, maxsplit=1)
    for ending, singular in _SINGULARS if count > 1 else ():
        head, found = re.subn(ending, singular, head, flags=re.IGNORECASE)
        if found:
            break
    return capitalised("".join((head, *rest)).strip() or name)


def kinds_in(line: str, find: Callable[[str], object]) -> list[str]:
    """`3 ghouls, 2 orcs and an ogre` is three kinds. `Grik, goblin chief` is one."""
    parts = [_ARTICLE.sub("", part.strip()) for part in _BETWEEN.split(line) if part.strip()]
    sure = [bool(quantity_and_name(part)[0] or find(part)) for part in parts]
    # "The hooded one" is another foe after a count, but an epithet after a name.
    counted = bool(parts and quantity_and_name(parts[0])[0])
    named = counted and any(part.lower().startswith("the ") for part in parts[1:])
    several = len(parts) > 1 and sure[0] and (named or any(sure[1:]))
    return parts if several and not find(quantity_and_name(line)[1]) else [line]


def read_foes(
    rules: FightRules[C, P, F], text: str, find: Callable[[str], F | None], dice: Dice
) -> Sequence[Band[F]]:
    """The game's stat lines, or else a name to a line. `find` looks in the library."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > PASTED_LINES:
        raise Refusal(f"Paste at most {PASTED_LINES:,} lines. This has {len(lines):,}.")
    if not lines:
        raise Refusal("Paste the foes, or type one to a line.")
    if (read := rules.read(text, dice)) is not None:
        # A bare name among stat lines is looked up too.
        return [
            Band(find(band.foe.name) or band.foe, band.count)
            if band.foe == rules.named(band.foe.name)
            else band
            for band in read
        ]
    bands = []
    for kind in (kind for line in lines for kind in kinds_in(line.lstrip("-*• \t"), find)):
        count, name = quantity_and_name(kind)
        count = 1 if count is None else count
        name = one_of(name, count)
        bands.append(Band(find(name) or rules.named(name), count))
    return bands


def add_foes(party: P, rules: FightRules[C, P, F], bands: Sequence[Band[F]], dice: Dice) -> Edit[P]:
    if not bands:
        raise Refusal("There is no foe in that. Give each a name.")
    fight.room_for(party, sum(band.count for band in bands))
    lines = []
    for band in bands:
        in_range(band.count, "The number of foes", 1, MOST_FOES)
        name = f"{band.foe.name} × {band.count}" if band.count > 1 else band.foe.name
        lines.append(f"{name}: {rules.numbers(band.foe) or 'numbers unknown'}")
    foes = [band.foe for band in bands for _ in range(band.count)]
    title = shortened(f"Added {fight.tally(foes)}", _TITLE_LENGTH)
    return Edit(fight.joined_by(party, foes, dice), title, tuple(lines))


def damage_foe(
    scene: Scene[C, P], rules: FightRules[C, P, F], foe: F, amount: int, by: str, dice: Dice
) -> Edit[P]:
    """Damage that was rolled away from the app, `by` someone in the fight or by no one.

    A fighter who deals none has missed.
    """
    party, name = scene.party, scene.name_of(by)
    if foe.down:
        raise Refusal(f"{foe.name} is down. Pick another target.")
    in_range(amount, "Damage", 0 if name else 1, MOST_DAMAGE)
    if name:
        party = fight.attacked(party, by, foe.key)
    if not amount:
        return Edit(party, f"{name} missed {foe.name}")
    hurt, lines = rules.hurt(foe, amount, dice)
    title = f"{name} hit {foe.name} for" if name else f"{foe.name} took"
    title = f"{title} {amount:,} {rules.damage_unit}"
    party = fight.damaged(party, hurt, amount, dice, name)
    return Edit(party, title, (*lines, *[f"{foe.name} is down."] * hurt.down), "good")


def set_down(scene: Scene[C, P], who: str, down: bool, dice: Dice) -> Edit[P]:
    """A character's own sheet says whether they are down, so this keeps one out of the fight."""
    party = scene.party
    if not fight.is_foe(who):
        party = fight.with_turn(party, replace(fight.turn_of(party, who), down=down))
        party = fight.disengaged(party, who)
    elif down:
        party = fight.felled(party, fight.foe_of(party.foes, who), "Marked down", dice)
    else:
        party = fight.with_foe(party, replace(fight.foe_of(party.foes, who), down=False, fate=""))
    name = _name(scene, who)
    out = f"{name} stays out of the fight" if scene.member(who) else f"Marked {name} as down"
    return Edit(party, out if down else f"{name} is back in the fight")


def set_acted(scene: Scene[C, P], who: str, has: bool) -> Edit[P]:
    title = f"{_name(scene, who)} has {'acted' if has else 'yet to act'}"
    return Edit(fight.acted(scene.party, who, has), title)


def set_target(scene: Scene[C, P], who: str, target: str) -> Edit[P]:
    title = f"{_name(scene, who)} is on {_name(scene, target) if target else 'no one'}"
    return Edit(fight.aimed(scene.party, who, target), title)


def change_foe(party: P, rules: FightRules[C, P, F], old: F, new: F) -> Edit[P]:
    new = replace(new, id=old.id, name=as_name(new.name, "foe's name"))
    before, after = (rules.numbers(each) or "numbers unknown" for each in (old, new))
    renamed = new.name != old.name
    title = f"Renamed {old.name} to {new.name}" if renamed else f"Changed {old.name}"
    lines = (f"Was: {before}", f"Now: {after}") if before != after else ()
    return Edit(fight.with_foe(party, new), title, lines)


def remove_foe(party: P, foe: Foe) -> Edit[P]:
    party = _without_turn(replace(party, foes=lists.without(party.foes, foe.id)), foe.key)
    return Edit(party, f"Removed {foe.name} from the fight")


def set_companion(
    party: P, companion_id: int | None, name: str, share: Fraction, hd: int | None
) -> Edit[P]:
    """Add one, or change the one with this id."""
    name, others = as_name(name), lists.without(party.companions, companion_id or 0)
    if any(same_name(name, other.name) for other in others):
        raise Refusal(f"There is already a companion called {name}.")
    if companion_id:
        changed = replace(
            lists.found(party.companions, companion_id), name=name, share=share, hd=hd
        )
        companions = lists.swapped(party.companions, changed)
        return Edit(replace(party, companions=companions), f"Changed the companion {name}")
    if len(others) >= PARTY_SIZE:
        raise Refusal(f"A party has at most {PARTY_SIZE} companions.")
    new = Companion(lists.next_id(others, party.retired_id), name, share, hd)
    return Edit(replace(party, companions=(*others, new)), f"Added the companion {name}")


def add_companions(party: P, names: Sequence[str], share: Fraction, hd: int | None) -> Edit[P]:
    """Each has the whole of `share`."""
    for name in names:
        party = set_companion(party, None, name, share, hd).document
    added = listed([each.name for each in party.companions[-len(names) :]])
    title = f"Added the companion{'s' * (len(names) > 1)} {added}"
    return Edit(party, shortened(title, _TITLE_LENGTH) if names[1:] else title)


def remove_companion(party: P, companion_id: int) -> Edit[P]:
    gone = lists.found(party.companions, companion_id)
    party = replace(party, companions=lists.without(party.companions, companion_id))
    return Edit(_without_turn(party, gone.key), f"Removed the companion {gone.name}")


def _without_turn(party: P, who: str) -> P:
    party = fight.disengaged(party, who)
    if party.fight is None:
        return party
    turns = tuple(turn for turn in party.fight.turns if turn.who != who)
    return replace(party, fight=replace(party.fight, turns=turns))


def _name(scene: Scene[C, P], who: str) -> str:
    if name := scene.name_of(who):
        return name
    raise Refusal(fight.GONE)
