"""Casting a prepared spell or, in a fight, one from a scroll or a wand."""

from fractions import Fraction
from itertools import accumulate

from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.fight import next_target
from scarbook.rules.hit_dice import blasts, casting, melee, spells
from scarbook.rules.hit_dice.character import HitDiceCharacter, Spell
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.ratings import maximum_hd
from scarbook.rules.hit_dice.spell_parts import about, marked_name
from scarbook.rules.lists import found
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted, listed, shortened
from scarbook.ui.hit_dice.fighting import (
    FightPanel,
    foes_facing,
    member_or_selected,
    scene_in,
)
from scarbook.ui.hit_dice.spell_picker import AddSpells, Prepare
from scarbook.ui.panels.base import Odds, Plan
from scarbook.ui.powers.caught import Caught
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips

_ON_PAPER, _EVERYONE = "", "everyone"  # Beside the characters' ids.
_MOST_ODDS = 4
_MARKS = (Fraction(9, 10), Fraction(1, 2), Fraction(1, 10))


class Cast(FightPanel):
    title = "Cast"
    topic = "Spells"
    grows = True

    def __init__(
        self,
        session: Session[HitDiceCharacter],
        spell_id: int | None = None,
        who: str = "",
        foe: str = "",
        item_id: int | None = None,
    ) -> None:
        """From the board, `who` casts, and `foe` is ticked first."""
        super().__init__(session)
        self._who, self._foe = who, foe
        if who:
            self.title = f"{self._caster.name} casts"
        if spell_id is not None:
            spells.spend(self._caster, spell_id)  # It refuses one that cannot be cast.
        first = -item_id if item_id else spell_id
        self.spell = self.form.add_bare(Chips(self._ready(), first), "Spell")
        self.target: Chips[str] = self.form.add_under("On", Chips())
        self.caught = self.form.add_under("At", Caught())
        self._struck: int | None = None  # The spell that the foes were ticked for.
        self._prepare = self.form.add_link("Prepare spells", lambda: session.open(Prepare))
        self._add = self.form.add_link("Add spells", lambda: session.open(AddSpells))
        self._aimed: int | None = None  # The spell that the target was chosen for.

    @property
    def _caster(self) -> HitDiceCharacter:
        return member_or_selected(self.session, self._who)

    def _ready(self) -> list[tuple[int, str]]:
        """A scroll or a wand goes by the negative of its id."""
        book = sorted(self._caster.spells, key=lambda spell: spell.level)
        names = [spell.name for spell in book if spell.ready]
        prepared = [
            (spell.id, marked_name(spell) if names.count(spell.name) > 1 else spell.name)
            for spell in book
            if spell.ready
        ]
        return [*prepared, *((-key, spell.name) for key, spell in self._held().items())]

    def _held(self) -> dict[int, Spell]:
        caster = self._caster
        return blasts.held_spells(caster) if foes_facing(self.session, caster.id) else {}

    def _chosen(self) -> Spell | None:
        if not self._ready():
            return None
        key = self.spell.value
        return self._held()[-key] if key < 0 else found(self._caster.spells, key)

    def _people(self) -> list[HitDiceCharacter]:
        me = self._caster
        return [me, *(each for each in self.session.selection.members() if each.id != me.id)]

    def _offer_foes(self, spell: Spell | None) -> None:
        """An area spell starts at every foe, and any other at one."""
        me = self._caster.id
        foes = foes_facing(self.session, me) if spell and blasts.strikes_foes(spell) else []
        self.caught.offer([(foe.key, foe.name) for foe in foes], ())
        self.form.reveal(self.caught, bool(foes))
        struck, self._struck = self._struck, self.spell.value if foes else None
        if spell and foes and struck != self._struck:
            wide = blasts.covers_an_area(spell)
            one = next_target(scene_in(self.session).party, me)
            keys = [foe.key for foe in foes]
            self.caught.tick(keys if wide else [self._foe if self._foe in keys else one])

    def refresh(self) -> None:
        self.spell.offer(self._ready())
        spell = self._chosen()
        book = bool(self._caster.spells)
        self.form.reveal(self._prepare, book and spell is None and not self._who)
        self.form.reveal(self._add, not book and not self._who)
        self.form.reveal(self.target, spell is not None and _asks_whom(spell))
        self._offer_foes(spell)
        if spell and _asks_whom(spell):
            people, heals = self._people(), _heals(spell)
            names = [(each.id, _with_hd(each) if heals else each.name) for each in people]
            names += [(_EVERYONE, "Everyone")] * (len(people) > 1 and not heals)
            first = min(people, key=_health) if heals else people[0]
            fresh, self._aimed = spell.id != self._aimed, spell.id
            self.target.offer([*names, (_ON_PAPER, "Someone else")], first.id if fresh else None)

    def plan(self) -> Plan:
        character, spell = self._caster, self._chosen()
        if spell is None:
            if not character.spells:
                raise Refusal("The spell book is empty. Add spells, and then prepare them.")
            raise Refusal("No spell is ready. Prepare one, or rest for a night.")
        target = self.target.value if _asks_whom(spell) else character.id
        friend = next((each for each in self._people() if each.id == target), None)
        if friend and _heals(spell):
            friend.check_alive()
        party = scene_in(self.session).party if foes_facing(self.session, character.id) else None
        caught, held = self.caught.value, self.spell.value < 0
        shares = blasts.dart_shares(party, character, spell, caught) if party else []
        odds = _odds(casting.results(character, spell), _unit(spell))
        if shares:
            odds = tuple(
                replace(each, label=f"{counted(count, 'dart')}: {each.label}")
                for count in dict.fromkeys(count for _, count in shares)
                for each in _odds(casting.results(character, spell, count), _unit(spell))
            )
        if spell.power.check:
            check = POWERS.chance(character, spell.power.check)
            odds = (Odds(check.label, check.chance, why=check.why),)
        darts = listed([f"{counted(count, 'dart')} at {name}" for name, count in shares])

        def rule(dice: Dice) -> casting.Cast:
            if party and held:
                return blasts.use_at(party, character, spell.id, caught, dice)
            if party and caught:
                return blasts.cast_at(party, character, spell.id, caught, dice)
            if target == _EVERYONE:
                cast = casting.cast_on_all(character, spell.id, dice, self._people()[1:])
            else:
                cast = casting.cast(character, spell.id, dice, friend, on_paper=friend is None)
            return melee.spent_turn(party, cast) if party else cast

        return Plan(
            rule,
            "Cast",
            odds,
            tuple(filter(None, (darts and f"{darts}.", shortened(about(spell), 2000)))),
        )


def _heals(spell: Spell) -> bool:
    return spell.power.amount is not None and spell.power.amount.does == "heal"


def _asks_whom(spell: Spell) -> bool:
    return spell.range != "self" and (_heals(spell) or bool(spell.power.effects))


def _health(character: HitDiceCharacter) -> tuple[bool, int]:
    """Of those who are hurt, whoever has the fewest HD comes first."""
    hurt = character.hd < maximum_hd(character).value
    return not hurt, character.hd * hurt


def _with_hd(character: HitDiceCharacter) -> str:
    return f"{shortened(character.name, 18)} {character.hd} of {maximum_hd(character).value}"


def _unit(spell: Spell) -> str:
    amount = spell.power.amount
    return " HD" if amount and (amount.hit_points or amount.does != "count") else ""


def _odds(results: dict[int, Fraction], unit: str) -> tuple[Odds, ...]:
    """Each result while they are few, or else a likely, a middling and a lucky one."""
    if len(results) <= _MOST_ODDS:
        return tuple(Odds(f"{result:,}{unit}", chance) for result, chance in results.items())
    at_least = dict(zip(reversed(results), accumulate(reversed(results.values())), strict=True))
    marks = {min((abs(chance - m), each) for each, chance in at_least.items())[1] for m in _MARKS}
    why = f"From {min(results):,} to {max(results):,}{unit}."
    return tuple(Odds(f"{n:,}{unit} or more", at_least[n], why=why) for n in sorted(marks))
