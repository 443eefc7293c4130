"""A monster's attacks as books print them, with their damage beside them or in a field apart."""

import re

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.hit_dice.monster import MOST_ATTACKS, Armed, MonsterAttack
from scarbook.rules.names import words
from scarbook.rules.text import as_label

_DAMAGE = re.compile(
    r"(?<![\w])(?:(?P<count>\d{0,3})d(?P<sides>\d{1,3})(?: ?(?P<plus>[+-] ?\d{1,3})(?![\dd]))?"
    r"|\d{1,3} ?(?:-|to) ?(?P<top>\d{1,3})|^(?P<flat>\d{1,3})(?: (?:hp|points?))?(?=$| ?\+))",
    re.IGNORECASE,
)
_COUNT = re.compile(r"(\d{1,9})(?![\dd-])(?: ?[x×](?![a-z]))? ?|(?=.*?(?:[×]|\bx) ?(\d{1,9})$)")
_UNROLLED = set(words("breath gaze song spell spells magic shriek special none"))
_NAMES: dict[Armed, str] = {
    "axe": "axe battleaxe handaxe",
    "slashing": "sword scimitar shortsword longsword",
    "piercing": "dagger",
    "crushing": "club mace hammer staff flail",
    "long": "spear pike polearm halberd lance",
    "arrows": "bow shortbow longbow crossbow arrow",
    "missile": "sling spike rock boulder javelin dart",
}
_ARMED = {word: armed for armed, names in _NAMES.items() for word in words(names)}


def critical_for(most_damage: int) -> int:
    return 1 + sum(most_damage >= step for step in (6, 10, 13))


def read_attacks(attacks: str, damage: str = "") -> tuple[MonsterAttack, ...]:
    """Where no damage is given, the critical is left to be asked for."""
    attacks = attacks.replace("[", "").replace("]", "").strip()
    listing = re.fullmatch(r"(\d+)(?: or \d+)? ?\((.*)\)", attacks)
    if listing and damage and not _DAMAGE.search(listing[2]):  # "3 (2 claws, 1 bite)"
        attacks = listing[2] if _parts(listing[2])[1:] else f"{listing[1]} {_uncounted(listing[2])}"
    read = [_attack(part, instead) for part, instead in _parts(attacks, plus=bool(damage))]
    if damage:
        read = _with_damage(read, damage)
    in_range(len(read), "The kinds of attack", 0, MOST_ATTACKS)
    return tuple(read) or (MonsterAttack(),)


def _uncounted(text: str) -> str:
    return text.lstrip("0123456789 ")


def _parts(text: str, *, plus: bool = False) -> list[tuple[str, bool]]:
    """What is listed outside any brackets, and whether each follows an “or”."""
    masked = re.sub(r"\([^()]*\)", lambda inside: "_" * len(inside[0]), text)
    between = r",? or (?!by |as |weapon$)|[,;/&]| and " + r"| \+ (?=\d+ [a-z])" * plus
    parts, start, instead = [], 0, False
    for gap in re.finditer(between, masked, re.IGNORECASE):
        parts.append((text[start : gap.start()].strip(), instead))
        start, instead = gap.end(), "or" in gap[0].lower()
    return [part for part in (*parts, (text[start:].strip(), instead)) if part[0]]


def _attack(text: str, instead: bool) -> MonsterAttack:
    name, _, harm = text.partition("(")
    if not harm and (dice := re.search(r"\b\d*d\d+", name)):  # "bite 1d6"
        name, harm = name[: dice.start()], name[dice.start() :]
    name, count = name.strip(" :"), 1
    if counted := _COUNT.match(name):
        count = in_range(int(counted[1] or counted[2]), "The attacks", 0, MOST_ATTACKS)
        name = re.sub(r" ?(?:×|\bx) ?\d+$", "", name[counted.end() :])
    stems = words(name)
    attack = MonsterAttack(
        name=as_label(name),
        count=max(count, 1),
        dice=0 if not count or _UNROLLED.intersection(stems) else None,
        armed=next((_ARMED[stem] for stem in stems if stem in _ARMED), "other"),
        instead=instead,
    )
    return _harming(attack, harm.partition(")")[0])


def _harming(attack: MonsterAttack, harm: str) -> MonsterAttack:
    harm = re.sub(r"^[+-]\d+[,;] ?", "", harm.strip())  # A bonus to hit.
    found = _DAMAGE.search(harm)
    rest = _DAMAGE.sub("", harm)
    rest = re.sub(r"(?i)(\bor )?(\b(by|as) )?\bweapon( ?[+-] ?\d+)?|\beach\b|\bplus\b", "", rest)
    special = as_label(rest.strip(" +,&()"), "attack")
    if found:
        dice = int(found["count"] or 1) * int(found["sides"] or 0)
        most = int(found["top"] or found["flat"] or dice) + int(
            (found["plus"] or "0").replace(" ", "")
        )
        return replace(attack, critical=critical_for(most), special=special)
    harmless = special and "weapon" not in harm.lower()  # Such as poison alone.
    return replace(attack, critical=1 if harmless else None, special=special)


def _with_damage(attacks: list[MonsterAttack], damage: str) -> list[MonsterAttack]:
    """It is given for each blow, for each kind of attack, or once for all."""
    damage, *for_all = re.split(r",? (?:all|each) (?:plus|\+) ", damage, maxsplit=1)
    parts = [(" + ".join((harm, *for_all)), instead) for harm, instead in _parts(damage)]
    if not any(each.instead for each in attacks):  # Then “1d6 or 1d8” is one attack's.
        if not _alike(parts):
            return attacks
        parts = [part for part in parts if not part[1]]
    harms = [harm for harm, _ in parts]
    if not attacks:
        return [_harming(MonsterAttack(instead=instead), harm) for harm, instead in parts]
    rolled = [each for each in attacks if each.dice != 0]
    for these in (attacks, rolled):
        rest = [each for each in attacks if each not in these]
        if len(harms) in (1, len(these)):
            each_one = harms * len(these) if len(harms) == 1 else harms
            return [*map(_harming, these, each_one), *rest]
        if len(harms) == sum(each.count for each in these):
            return [*_blow_by_blow(these, harms), *rest]
    return attacks  # Which does what is not clear, so each is asked for.


def _alike(parts: list[tuple[str, bool]]) -> bool:
    """Whether what follows each “or” leaves the critical as it is."""
    sizes = [_harming(MonsterAttack(), harm).critical for harm, _ in parts]
    return all(
        not instead or sizes[n] in (None, sizes[n - 1]) for n, (_, instead) in enumerate(parts)
    )


def _blow_by_blow(attacks: list[MonsterAttack], harms: list[str]) -> list[MonsterAttack]:
    remaining, blows = iter(harms), []
    for attack in attacks:
        own: list[MonsterAttack] = []
        for _ in range(attack.count):
            blow = _harming(replace(attack, count=1, instead=False), next(remaining))
            if own and replace(own[-1], count=1) == blow:
                own[-1] = replace(blow, count=own[-1].count + 1)
            else:
                own.append(blow)
        blows += [replace(own[0], instead=attack.instead), *own[1:]]
    return blows
