"""Both sides of a fight as the board shows them: the game's faces, with what is shared added."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Generic, Literal

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.character import C, Character
from scarbook.rules.fight import F, P, Scene, turn_of
from scarbook.rules.fight_rules import Badge, Face, FightRules
from scarbook.rules.fighters import Turn

Kind = Literal["character", "companion", "foe"]
_DOWN, _FLED, _ACTED = Badge("Down"), Badge("Fled"), Badge("Has acted")
_STAYS_OUT = Badge("Stays out")
_DEAD = Badge("Dead", "harm", urgent=True)


class Fighter(Struct, frozen=True):
    who: str
    kind: Kind
    name: str
    line: str
    pips: tuple[int, int] | None
    badges: tuple[Badge, ...]
    why: str
    out: bool
    order: float
    acted: bool
    on: str  # Blank unless their target is still there.


class LineUp(Generic[C, P, F]):
    """It remembers the foes' cards, since a blow changes few of them."""

    def __init__(self, rules: FightRules[C, P, F]) -> None:
        self._rules = rules
        self._known: dict[int, tuple[tuple[F, Turn | None, str], Fighter]] = {}

    def sides(
        self, scene: Scene[C, P], foes: Sequence[F], dead: Sequence[C] = ()
    ) -> tuple[list[Fighter], list[Fighter]]:
        """The party's side and the foes', each in order. Those who died in this fight stay."""
        party, rules = scene.party, self._rules
        living = [each for each in scene.members if each.standing != "dead"]
        names = _friends_names(scene) | {foe.key: foe.name for foe in foes}
        faces = [(each.id, rules.character_face(scene, each)) for each in living]
        faces += [(each.key, rules.companion_face(scene, each)) for each in party.companions]
        friends = []
        for who, face in faces:
            turn = turn_of(party, who)
            kind: Kind = "character" if scene.member(who) else "companion"
            friends.append(_fighter(kind, scene.name_of(who), face, turn, names))
        turns, known = party.fight.by_fighter if party.fight else {}, self._known
        friends += (_fallen(each) for each in dead if each.id in turns or scene.member(each.id))
        self._known = {}
        for foe in foes:
            its = turns.get(foe.key)
            state, old = (foe, its, names.get(its.on, "") if its else ""), known.get(foe.id)
            if old is None or old[0] != state:
                old = (state, self._foe(party, foe, names))
            self._known[foe.id] = old
        return _in_order(friends), _in_order(each for _, each in self._known.values())

    def _foe(self, party: P, foe: F, names: Mapping[str, str]) -> Fighter:
        face = self._rules.foe_face(foe)
        line = foe.fate or face.line
        if foe.dealt and not face.pips:
            dealt = f"{foe.dealt:,} {self._rules.damage_unit} dealt"
            line = " · ".join(filter(None, (dealt, line)))
        face = replace(face, line=line or "Numbers unknown" * (not face.pips))
        turn = replace(turn_of(party, foe.key), down=foe.down)
        card = _fighter("foe", foe.name, face, turn, names)
        return replace(card, line="Morale broke", badges=(_FLED,)) if foe.fled else card


def _friends_names(scene: Scene[C, P]) -> dict[str, str]:
    """They go by their first names, where those differ."""
    names = {each.id: each.name for each in scene.members}
    names |= {each.key: each.name for each in scene.party.companions}
    short = {who: name.split()[0] for who, name in names.items()}
    return short if len(set(short.values())) == len(short) else names


def _fighter(kind: Kind, name: str, face: Face, turn: Turn, names: Mapping[str, str]) -> Fighter:
    on = turn.on if turn.on in names else ""
    badges = tuple(_badges(face, turn.acted, names.get(on, "")))
    fallen = turn.down and kind != "character"
    if turn.down and not fallen:
        badges = (*(own for own in badges if own.urgent), _STAYS_OUT)
    return Fighter(
        who=turn.who,
        kind=kind,
        name=name,
        line=face.line,
        pips=None if fallen else face.pips,
        badges=(_DOWN,) if fallen else badges,
        why=face.why,
        out=turn.down or face.out,
        order=face.order,
        acted=turn.acted,
        on=on,
    )


def _fallen(character: Character) -> Fighter:
    face = Face(character.grave.cause, badge=_DEAD, order=float("inf"), out=True)
    return _fighter("character", character.name, face, Turn(1, character.id), {})


def _in_order(side: Iterable[Fighter]) -> list[Fighter]:
    return sorted(side, key=attrgetter("out", "order"))


def _badges(face: Face, acted: bool, target: str) -> Iterator[Badge]:
    yield from (own for own in (face.badge, face.stance) if own and (own.urgent or not acted))
    if acted:
        yield _ACTED
    if target:
        yield Badge(f"On {target}", "warn")
