"""The rules of a fight that every game shares. Each takes the game's party, and gives it back.

A game's attack is one action over the party and the characters in it:

    party = attacked(scene.party, bran.id, foe.key)  # Bran is on it, and has acted.
    party = damaged(party, hurt, damage, dice, bran.name)
    return PartyOutcome((Outcome(bran, title, lines),), (Edit(party, title, lines),))

`fight_rules.py` says what else a game supplies.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.character import C
from scarbook.rules.dice import Dice
from scarbook.rules.events import FightBegun, FightEnded, FoeFelled, LeftFight
from scarbook.rules.fighters import MOST_DEALT, Fight, Foe, Turn
from scarbook.rules.limits import MOST_FOES, MOST_ROUNDS, NAME_LENGTH
from scarbook.rules.lists import next_id, swapped
from scarbook.rules.names import name_key
from scarbook.rules.outcome import Edit, Line, Outcome, PartyOutcome, Refusal
from scarbook.rules.party import Companion, Party
from scarbook.rules.passing import round_passes, time_passes
from scarbook.rules.text import counted, listed, shortened

P = TypeVar("P", bound=Party)
F = TypeVar("F", bound=Foe)
Fitted = Callable[[C, C], Outcome[C]]  # The game's `PowerRules.fitted`.

_NUMBERED = re.compile(r"(.*\S) (\d{1,6})")
GONE = "They are no longer in the fight."


class Scene(Struct, Generic[C, P], frozen=True):
    """A party, or a lone character's party of one, with its members who are in play."""

    party: P
    members: tuple[C, ...]

    def member(self, who: str) -> C | None:
        return next((each for each in self.members if each.id == who), None)

    def companion(self, who: str) -> Companion | None:
        return next((each for each in self.party.companions if each.key == who), None)

    def name_of(self, who: str) -> str:
        """Blank for one who has left."""
        foe = next((each for each in self.party.foes if each.key == who), None)
        found = foe or self.member(who) or self.companion(who)
        return found.name if found else ""

    def our_side(self, can_fight: Callable[[C], bool]) -> list[str]:
        """The members and companions who are on their feet, and take part."""
        members = (each.id for each in self.members if can_fight(each))
        companions = (each.key for each in self.party.companions)
        return [who for who in (*members, *companions) if not turn_of(self.party, who).down]

    def with_members(self, changed: Iterable[C]) -> Self:
        by_id = {each.id: each for each in changed}
        return replace(self, members=tuple(by_id.get(each.id, each) for each in self.members))


def is_foe(who: str) -> bool:
    return who.startswith("foe:")


def foe_of(foes: Sequence[F], who: str) -> F:
    for foe in foes:
        if foe.key == who:
            return foe
    raise Refusal(GONE)


def standing(foes: Sequence[F]) -> list[F]:
    return [foe for foe in foes if not foe.down]


def standing_foe(foes: Sequence[F], who: str) -> F:
    foe = foe_of(foes, who)
    if foe.down:
        raise Refusal(f"{foe.name} is down. Pick another foe.")
    return foe


def round_of(party: Party) -> int:
    return party.fight.round if party.fight else 0


def turn_of(party: Party, who: str) -> Turn:
    turn = party.fight.by_fighter.get(who) if party.fight else None
    return turn or Turn(1, who)


def those_on(party: Party, who: str) -> list[str]:
    """Whose target this is. A foe or a companion who is down is on no one."""
    return [turn.who for turn in party.fight.turns if turn.on == who] if party.fight else []


def next_target(party: Party, who: str) -> str:
    """Their target if it stands, or else a foe who is on them, or else the first."""
    foes = [foe.key for foe in standing(party.foes)]
    likely = (turn_of(party, who).on, *those_on(party, who), *foes)
    return next((each for each in likely if each in foes), "")


def yet_to_act(party: Party, foes: Sequence[F]) -> list[F]:
    return [foe for foe in standing(foes) if not turn_of(party, foe.key).acted]


def foes_targets(party: Party, foes: Sequence[F], side: Sequence[str]) -> list[tuple[F, str]]:
    """Each foe who has yet to act, in the order given, with whom of `side` it attacks.

    One who is on none of them goes for whoever has the fewest foes on them.
    """
    if not standing(foes):
        raise Refusal("No foe is standing. Add foes, or end the fight.")
    if not (waiting := yet_to_act(party, foes)):
        raise Refusal("Every foe has acted. Start the next round.")
    if not side:
        raise Refusal("No one is left standing to be attacked.")
    beset = Counter(turn_of(party, foe.key).on for foe in standing(foes))
    pairs = []
    for foe in waiting:
        if (target := turn_of(party, foe.key).on) not in side:
            target = min(side, key=beset.__getitem__)
            beset[target] += 1
        pairs.append((foe, target))
    return pairs


def aimed(party: P, who: str, target: str) -> P:
    return with_turn(party, replace(turn_of(party, who), on=target))


def acted(party: P, who: str, has: bool = True) -> P:
    """The first to act starts round 1. One who was staying out is in it now."""
    turn = turn_of(party, who)
    party = with_turn(party, replace(turn, acted=has, down=turn.down and not has))
    return replace(party, fight=replace(party.fight or Fight(), round=round_of(party) or int(has)))


def attacked(party: P, who: str, target: str) -> P:
    """The attacker has acted and is on the target, who turns on them if they were on no one."""
    party = acted(aimed(party, who, target), who)
    return party if turn_of(party, target).on else aimed(party, target, who)


def with_turn(party: P, turn: Turn) -> P:
    fight = party.fight or Fight()
    if old := fight.by_fighter.get(turn.who):
        turns = swapped(fight.turns, replace(turn, id=old.id))
    else:
        turns = (*fight.turns, replace(turn, id=next_id(fight.turns, party.retired_id)))
    return replace(party, fight=replace(fight, turns=turns))


def disengaged(party: P, who: str) -> P:
    """They are on no one, and no one is on them: as when they fall or withdraw."""
    if party.fight is None:
        return party
    turns = (replace(t, on="") if who in (t.who, t.on) else t for t in party.fight.turns)
    return replace(party, fight=replace(party.fight, turns=tuple(turns)))


def with_foe(party: P, foe: Foe) -> P:
    return replace(party, foes=swapped(party.foes, foe))


def felled(party: P, foe: Foe, fate: str, dice: Dice, by: str = "") -> P:
    """With the foe down. Call it after `attacked`. The round is added to `fate`."""
    dice.tell(FoeFelled(foe.name, by))
    when = f", round {round_of(party):,}" if round_of(party) else ""
    fate = shortened(fate, NAME_LENGTH - len(when)) + when
    return disengaged(with_foe(party, replace(foe, down=True, fate=fate)), foe.key)


def damaged(party: P, hurt: Foe, damage: int, dice: Dice, by: str, fate: str = "") -> P:
    """With a foe that the game's rules have just `hurt`: its damage counted, and any fall told."""
    hurt = replace(hurt, dealt=min(hurt.dealt + damage, MOST_DEALT))
    if not hurt.down:
        return with_foe(party, hurt)
    return felled(party, hurt, fate or (f"Felled by {by}" if by else "Felled"), dice, by)


def kind_of(name: str) -> str:
    """A foe's name without its number."""
    numbered = _NUMBERED.fullmatch(name)
    return numbered[1] if numbered else name


def room_for(party: Party, count: int) -> None:
    if len(party.foes) + count > MOST_FOES:
        raise Refusal(
            f"A fight holds at most {MOST_FOES} foes, and this would make "
            f"{len(party.foes) + count:,}."
        )


def joined_by(party: P, foes: Sequence[Foe], dice: Dice) -> P:
    """With these foes added at the end, and those of one name numbered. It begins a fight."""
    if not party.foes:
        dice.tell(FightBegun())
    return with_foes(party, foes)


def with_foes(party: P, foes: Sequence[Foe]) -> P:
    room_for(party, len(foes))
    first = next_id(party.foes, party.retired_id)
    new = (replace(foe, id=first + at) for at, foe in enumerate(foes))
    return replace(party, fight=party.fight or Fight(), foes=_numbered((*party.foes, *new)))


def _numbered(foes: Sequence[Foe]) -> tuple[Foe, ...]:
    """A lone Goblin becomes Goblin 1 when another comes. A number once given stays."""
    kinds: dict[str, list[Foe]] = {}
    for foe in foes:
        kinds.setdefault(name_key(kind_of(foe.name)), []).append(foe)
    names = {}
    for alike in (alike for alike in kinds.values() if len(alike) > 1):
        numbers = [_NUMBERED.fullmatch(foe.name) for foe in alike]
        last, seen = max(int(each[2]) if each else 0 for each in numbers), set()
        for foe, number in zip(alike, numbers, strict=True):
            if number is None or number[2] in seen:
                last += 1
                names[foe.id] = f"{kind_of(foe.name)[: NAME_LENGTH - 8]} {last}"
            else:
                seen.add(number[2])
    return tuple(replace(foe, name=names[foe.id]) if foe.id in names else foe for foe in foes)


class Stage(Struct, Generic[C, P], frozen=True):
    """A step of the whole fight, to which a game adds its own before it is one action."""

    party: P
    title: str
    lines: tuple[Line, ...]  # The party's.
    outcomes: tuple[Outcome[C], ...]  # One for each member, in the scene's order.

    def action(self) -> PartyOutcome[C]:
        return PartyOutcome(self.outcomes, (Edit(self.party, self.title, self.lines),))


def next_round(scene: Scene[C, P], fitted: Fitted[C]) -> Stage[C, P]:
    """No one has acted, and what lasts for rounds has one less. The game adds initiative."""
    fight = scene.party.fight or Fight()
    if fight.round >= MOST_ROUNDS:
        raise Refusal(f"A fight lasts at most {MOST_ROUNDS:,} rounds. End it, and start another.")
    turns = tuple(replace(turn, acted=False, stance="") for turn in fight.turns)
    party = replace(scene.party, fight=Fight(fight.round + 1, turns))
    title = f"Round {fight.round + 1:,}"
    outcomes = (
        _followed(each, round_passes(each) if fight.round else Outcome(each, ""), title, fitted)
        for each in scene.members
    )
    return Stage(party, title, (), tuple(outcomes))


def end_fight(scene: Scene[C, P], fitted: Fitted[C], dice: Dice) -> Stage[C, P]:
    """The foes go, and what refills after a fight does. The game clears what is its own."""
    party, title = scene.party, "End of the fight"
    fallen = [foe for foe in party.foes if foe.down]
    dice.tell(FightEnded(round_of(party), len(party.foes), len(fallen), tally(party.foes)))
    lines = [f"It lasted {counted(round_of(party), 'round')}."] if round_of(party) else []
    for words, foes in (
        ("Down", [foe for foe in fallen if not foe.fled]),
        ("Fled", [foe for foe in fallen if foe.fled]),
        ("Still standing", standing(party.foes)),
    ):
        if foes:
            lines.append(f"{words}: {tally(foes)}.")
    outcomes = (_followed(m, time_passes(m, "fight"), title, fitted) for m in scene.members)
    left = tuple(replace(each, events=(LeftFight(),)) for each in outcomes)
    return Stage(replace(party, fight=None, foes=()), title, tuple(lines), left)


def tally(foes: Sequence[Foe]) -> str:
    return tally_of([foe.name for foe in foes])


def tally_of(names: Sequence[str]) -> str:
    """As "Ogre and Goblin × 6"."""
    kinds: dict[str, list[str]] = {}
    for name in names:
        kinds.setdefault(kind_of(name), []).append(name)
    return listed([f"{k} × {len(v)}" if len(v) > 1 else v[0] for k, v in kinds.items()])


def _followed(before: C, later: Outcome[C], title: str, fitted: Fitted[C]) -> Outcome[C]:
    after = fitted(before, later.character)
    return Outcome(after.character, title, (*later.lines, *after.lines))
