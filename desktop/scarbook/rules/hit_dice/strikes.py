"""One roll of attack dice against an AC, whoever makes it."""

from msgspec import Struct

from scarbook.rules.amounts import signed
from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.arms import parry_words
from scarbook.rules.hit_dice.chances import EASY, faces_from, needing
from scarbook.rules.outcome import Line, told
from scarbook.rules.text import listed

PARRY = 5
MOST_AC = 20
MOST_CRITICAL = 99
_SURE = faces_from(6)  # Whatever the AC.


class Strike(Struct, frozen=True):
    """The attacker's side of a roll."""

    dice: int = 1
    critical: int = 1
    weak: bool = False
    best_only: bool = False
    reroll: bool = False  # Sword expertise, not yet used in this fight.
    aimed: int | None = None  # What is added to the d6 of an aimed hit.
    axe: bool = False
    unarmed: bool = False
    strength_tiers: int = 0  # Force Doors dice beyond the first.
    by_foe: bool = False
    bonus: int = 0  # Added to each die. Only a natural 6 is critical.
    extra: int = 0  # Added to what each hit takes.

    def hitting(self, ac: int) -> range:
        """No bonus makes a natural 1 hit."""
        return faces_from(max(ac - self.bonus, min(ac, 2)))


class Guard(Struct, frozen=True):
    """The target's side."""

    ac: int = 4
    shield: int | None = None  # The bonus on the shield roll, where there is a shield.
    untold: bool = False  # The referee keeps the AC secret, and says which dice hit.

    def reduced(self, critical: int) -> int:
        """AC above 6 takes 1 off a critical, and the hit still takes at least 1."""
        return max(1, critical - 1) if self.ac > 6 else critical


class Blows(Struct, frozen=True):
    """What came of a strike."""

    hits: int  # Before any parry.
    landed: int  # After it.
    damage: int
    lines: tuple[Line, ...]
    critical: bool = False
    shield_broke: bool = False
    rerolled: bool = False


def strike_at(strike: Strike, guard: Guard, purpose: str, dice: Dice) -> Blows:
    wins = _SURE if guard.untold else strike.hitting(guard.ac)
    shown = () if guard.untold else wins
    faces = dice.roll(purpose, strike.dice + strike.weak, wins=shown, theirs=strike.by_foe)
    bonus = f", each {signed(strike.bonus)}," if strike.bonus else ""
    against = "a secret AC" if guard.untold else f"AC {guard.ac}"
    lines = [told("Rolled ", faces, f"{bonus} against {against}.")]
    kept = sorted(faces, reverse=True)
    if strike.weak:
        lines.append(told("Weak: the best die, ", kept.pop(0), ", is dropped."))
    if strike.best_only and len(kept) > 1:
        kept = kept[:1]
        lines.append(told("Only the best die counts: ", kept, "."))
    if guard.untold:
        wins = _said_to_hit(strike, kept, wins, dice)
    rerolled = strike.reroll and kept[-1] not in wins and _wants_reroll(kept, wins, guard, dice)
    if rerolled:
        again = dice.one("Sword reroll", wins=shown)
        if guard.untold and again > max(face for face in kept if face not in wins):
            wins = _said_to_hit(strike, [again], wins, dice)
        missed = kept.pop()
        kept = sorted((*kept, again), reverse=True)
        lines.append(told("Sword expertise rerolled ", missed, " into ", again, "."))
    hits = [face for face in kept if face in wins]
    stopped, broke = parries(strike, guard, [_hit_name(strike, face) for face in hits], lines, dice)
    landed = [face for face, parried in zip(hits, stopped, strict=True) if not parried]
    telling = [face for face in landed if not strike.unarmed or _forced(strike, lines, dice)]
    damage = _damage(strike, guard, telling, lines, dice)
    critical = 6 in telling and strike.critical > 1
    return Blows(len(hits), len(landed), damage, tuple(lines), critical, broke, rerolled)


def parries(
    strike: Strike, guard: Guard, hits: list[str], lines: list[Line], dice: Dice
) -> tuple[list[bool], bool]:
    """One shield die a hit: whether each is cancelled, and whether an axe breaks the shield."""
    if guard.shield is None or not hits:
        return [False] * len(hits), False
    wins = parrying_faces(guard.shield)
    detail = f"It parries on {parry_words(guard.shield)}."
    if len(set(hits)) > 1:
        detail += f" One die each, in order: {listed(hits)}."
    faces = dice.roll("Shield", len(hits), wins=wins, theirs=not strike.by_foe, detail=detail)
    stopped = [face in wins for face in faces]
    for hit, face, parried in zip(hits, faces, stopped, strict=True):
        lines.append(told("Shield ", face, f" {'parried' if parried else 'let through'} a {hit}."))
    broke = any(face in breaking_faces(strike, guard.shield) for face in faces)
    if broke:
        lines.append("The axe broke the shield.")
    return stopped, broke


def parrying_faces(bonus: int) -> range:
    return range(max(1, PARRY - bonus), 7)


def breaking_faces(strike: Strike, bonus: int) -> list[int]:
    """Breaking uses the natural die, and a parry never breaks the shield."""
    low = range(1, min(6, 1 + strike.strength_tiers) + 1) if strike.axe else ()
    return [face for face in low if face not in parrying_faces(bonus)]


def takes(strike: Strike, guard: Guard, six: bool, aimed: int = 0) -> int:
    """The HD that one hit takes. `aimed` is the aimed total, where this is the aimed hit."""
    usual = guard.reduced(max(strike.critical, aimed)) if six else max(1, aimed)
    return max(1, usual + strike.extra)


def damage_words(hit: int, critical: int) -> str:
    if critical > hit:
        return f"A hit does {hit} damage, or {critical} if you roll a 6."
    return f"Any hit does {hit} damage."


def _said_to_hit(strike: Strike, faces: list[int], wins: range, dice: Dice) -> range:
    """The faces known to hit, once the referee has ruled on those in doubt. A 1 misses."""
    doubtful = sorted({face for face in faces if face > 1 and face not in wins}, reverse=True)
    if not doubtful:
        return wins
    if len(faces) == 1:
        question, options = f"Does the {faces[0]} hit?", ["It misses", "It hits"]
    else:
        question = "Which is the lowest die that hits?"
        sure = max(faces) in wins
        options = [f"The {max(faces)}" if sure else "None hits", *(f"The {n}" for n in doubtful)]
    detail = "Ask the referee." + f" Each die has {signed(strike.bonus)}." * bool(strike.bonus)
    said = dice.choose(question, options, detail=detail)
    return faces_from(doubtful[said - 1]) if said else wins


def _wants_reroll(kept: list[int], wins: range, guard: Guard, dice: Dice) -> bool:
    rolled = listed([str(face) for face in kept])
    need = "" if guard.untold else f", and need {needing(wins[0])}"
    return bool(
        dice.choose(
            "Use the sword reroll?",
            ("No reroll", f"Reroll the {kept[-1]}"),
            detail=f"You have {rolled}{need}. There is one reroll a fight.",
        )
    )


def _hit_name(strike: Strike, face: int) -> str:
    return "critical" if face == 6 and strike.critical > 1 else "hit"


def _forced(strike: Strike, lines: list[Line], dice: Dice) -> bool:
    faces = dice.roll(
        "Force Doors",
        1 + strike.strength_tiers,
        wins=faces_from(EASY),
        theirs=strike.by_foe,
        detail="An unarmed hit does damage only if this succeeds.",
    )
    made = max(faces) >= EASY
    lines.append(told("Force Doors ", faces, ": it hurts." if made else ": no harm."))
    return made


def _damage(strike: Strike, guard: Guard, hits: list[int], lines: list[Line], dice: Dice) -> int:
    aimed = [0] * len(hits)
    if hits and strike.aimed is not None:
        # The dice fall together, so the aim goes to the lowest hit, where it adds most.
        face = dice.one("Aimed hit", detail="The damage that it does.")
        aimed[-1] = face + strike.aimed
        lines.append(told("Aimed: ", face, f" + {strike.aimed}." if strike.aimed else "."))
    amounts = [takes(strike, guard, face == 6, aim) for face, aim in zip(hits, aimed, strict=True)]
    if sixes := hits.count(6) * (strike.critical > 1):
        lines.append(f"{'Each' if sixes > 1 else 'A'} critical does {strike.critical} damage.")
    if guard.ac > 6 and hits and max(strike.critical, aimed[-1]) > 1:
        lines.append("AC above 6 takes 1 off a critical.")
    if hits and strike.extra:
        lines.append(f"Damage {signed(strike.extra)} on each hit.")
    if len(amounts) > 1:
        lines.append(f"{' + '.join(map(str, amounts))} = {sum(amounts)} damage.")
    return sum(amounts)
