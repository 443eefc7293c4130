"""Both sides of a fight as the board shows them: the game's faces, with what is shared added."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from scarbook.rules.character import C
from scarbook.rules.fight import F, P, Scene, turn_of
from scarbook.rules.fight_rules import Badge, Face, FightRules

_DOWN, _ACTED = Badge("Down"), Badge("Has acted")


class Fighter(Struct, frozen=True):
    who: str
    kind: Literal["character", "companion", "foe"]
    name: str
    line: str
    pips: tuple[int, int] | None
    badges: tuple[Badge, ...]
    why: str
    out: bool
    acted: bool
    on: str  # Blank unless their target is still there.


def line_up(
    scene: Scene[C, P], rules: FightRules[C, P, F], foes: tuple[F, ...]
) -> tuple[list[Fighter], list[Fighter]]:
    """The party's side and the foes', each in order."""
    party = scene.party
    ours = {each.id: each.name for each in scene.members}
    ours |= {each.key: each.name for each in party.companions}
    # Friends go by their first names, where those differ.
    short = {who: name.split()[0] for who, name in ours.items()}
    names = short if len(set(short.values())) == len(short) else ours
    names = names | {foe.key: foe.name for foe in foes}

    def fighter(
        who: str,
        kind: Literal["character", "companion", "foe"],
        name: str,
        face: Face,
        down: bool,
        line: str,
    ) -> tuple[tuple[bool, float], Fighter]:
        turn = turn_of(party, who)
        on, out = turn.on if turn.on in names else "", down or face.out
        badges = (_DOWN,) if down else tuple(_badges(face.badge, turn.acted, names.get(on, "")))
        pips = None if down else face.pips
        shown = Fighter(who, kind, name, line, pips, badges, face.why, out, turn.acted, on)
        return (out, face.order), shown

    friends, enemies = [], []
    for member in scene.members:
        face = rules.character_face(scene, member)
        friends.append(fighter(member.id, "character", member.name, face, False, face.line))
    for each in party.companions:
        face, down = rules.companion_face(scene, each), turn_of(party, each.key).down
        friends.append(fighter(each.key, "companion", each.name, face, down, face.line))
    for foe in foes:
        face = rules.foe_face(scene, foe)
        line = foe.fate or face.line
        if foe.dealt and not face.pips:
            line = " · ".join(filter(None, (f"{foe.dealt:,} {rules.damage_unit} dealt", line)))
        enemies.append(fighter(foe.key, "foe", foe.name, face, foe.down, line))
    return _in_order(friends), _in_order(enemies)


def _in_order(side: list[tuple[tuple[bool, float], Fighter]]) -> list[Fighter]:
    return [each for _, each in sorted(side, key=lambda pair: pair[0])]


def _badges(own: Badge | None, acted: bool, target: str) -> Iterator[Badge]:
    if own and (own.urgent or not acted):
        yield own
    if acted:
        yield _ACTED
    if target:
        yield Badge(f"On {target}", "warn")
