"""Taking a hit, from a foe's dice or as typed damage."""

from msgspec.structs import replace

from scarbook.rules.fight import those_on
from scarbook.rules.hit_dice import harm
from scarbook.rules.hit_dice.arms import raised_shield
from scarbook.rules.hit_dice.chances import needing
from scarbook.rules.hit_dice.character import MOST_DICE, MOST_HD, HitDiceCharacter
from scarbook.rules.hit_dice.defence import keeps_reach
from scarbook.rules.hit_dice.harm import THREATS, Blow, Threat
from scarbook.rules.hit_dice.odds import parry_chance, strike_odds
from scarbook.rules.hit_dice.powers import DEFENDING
from scarbook.rules.hit_dice.strikes import MOST_CRITICAL
from scarbook.ui.hit_dice.fighting import NOT_LISTED, foes_facing, hd_figure, scene_in
from scarbook.ui.hit_dice.foe_attacks import FoesPanel, Routine, foe_plan
from scarbook.ui.hit_dice.foe_form import ARMS
from scarbook.ui.hit_dice.saves import fate_lines, warned
from scarbook.ui.hit_dice.typing_focus import typing_follows
from scarbook.ui.panels.base import Odds, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, Pick, Tick
from scarbook.ui.widgets.text import explain

_BLOWS: tuple[tuple[Blow, str], ...] = (
    ("hit", "Hit"),
    ("critical", "Critical"),
    ("other", "Trap or spell"),
)


class TakeHit(FoesPanel):
    title = "Take a hit"
    topic = "Armour"
    stays_open = True

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        form = self.form
        ways = Chips(((True, "The foe's dice"), (False, "Typed damage")))
        ways = self.remembered(Key("hit-dice hit by dice"), ways)
        self.by_dice = form.add_bare(ways, "How the hit is given")
        self.foe: Pick[str] = form.add("From", Pick())
        self.routine = form.add_bare(Routine(), "Its attacks")
        self._had_foes = False
        self.dice = form.add_number("Its attack dice", 1, MOST_DICE, 1)
        self.critical = form.add_number("Its critical damage", 1, MOST_CRITICAL, 2)
        self.remembered(Key("hit-dice foe dice"), self.dice)
        self.remembered(Key("hit-dice foe critical"), self.critical)
        self.damage = form.add_number("Damage", 1, MOST_HD, 1)
        self.blow = form.add_bare(Chips(_BLOWS), "Kind of damage")
        self.arms = form.add("With", Pick(ARMS))
        self.tiers = form.add_number("Its strength tiers", 0, MOST_DICE)
        explain(
            self.tiers, "0 for an ordinary foe, and more for a very strong one. Ask the referee."
        )
        self.shorter = form.add_bare(Tick("Its reach is shorter than a spear's", True))
        self.ticks = form.add_bare(Ticks())
        typing_follows(self.by_dice, self.damage)
        if not self.by_dice.value:
            self.setFocusProxy(self.damage)

    def _offer_foes(self) -> bool:
        """Whether the dice are those of a foe in the fight."""
        me = self.session.character.id
        foes = {foe.key: foe for foe in foes_facing(self.session, me)}
        first = None
        if foes and not self._had_foes:
            first = next(iter((*those_on(scene_in(self.session).party, me), *foes)))
        self._had_foes = bool(foes)
        self.foe.offer(
            [*((k, foe.name) for k, foe in foes.items()), (NOT_LISTED, "Something else")], first
        )
        self.form.reveal(self.foe, bool(foes) and self.by_dice.value)
        foe = foes.get(self.foe.value) if self.by_dice.value else None
        self.routine.follow(foe)
        return foe is not None

    def refresh(self) -> None:
        character, arms = self.session.character, THREATS[self.arms.value]
        typed, listed = not self.by_dice.value, self._offer_foes()
        by_dice = not (typed or listed)
        struck = by_dice or (typed and self.blow.value != "other")
        strength_counts = (arms.axe and bool(raised_shield(character))) or (
            arms.unarmed and by_dice
        )
        shown = {
            self.dice: by_dice,
            self.critical: by_dice and not arms.unarmed,
            self.damage: typed,
            self.blow: typed,
            self.arms: struck,
            self.tiers: struck and strength_counts,
            self.shorter: struck
            and keeps_reach(character)
            and arms.in_melee
            and arms.shorter_reach,
        }
        for control, wanted in shown.items():
            self.form.reveal(control, wanted)

    def plan(self) -> Plan:
        character = self.ticks.on(self.session.character, DEFENDING)
        harm.check_hittable(character)
        if self.by_dice.value and self.foe.value != NOT_LISTED:
            scene = scene_in(self.session).with_members([character])
            return foe_plan(self, scene, self.foe.value, character.id, self.routine.value)
        arms = THREATS[self.arms.value]
        tiers = self.tiers.value if self.tiers.isVisibleTo(self) else 0
        foe = replace(
            arms, shorter_reach=arms.shorter_reach and self.shorter.value, strength_tiers=tiers
        )
        if not self.by_dice.value:
            return warned(character, _typed(character, self.damage.value, self.blow.value, foe))
        critical = 1 if foe.unarmed else self.critical.value
        foe = replace(foe, dice=self.dice.value, critical=critical)
        return warned(character, _rolled(character, foe))


def _rolled(character: HitDiceCharacter, foe: Threat) -> Plan:
    guard, ac = harm.guard_against(character, foe), harm.class_against(character, foe)
    chances = strike_odds(harm.strike_of(character, foe), guard)
    shielded = "" if guard.shield is None else ", past the shield"
    notes = [f"{ac.why}. It hits on {needing(guard.ac)}."]
    if guard.reduced(foe.critical) < foe.critical:
        notes.append("AC above 6 takes 1 off a critical.")
    notes.append(f"Expected damage {hd_figure(chances.damage)}.")
    return Plan(
        lambda dice: harm.be_attacked(character, foe, dice),
        odds=(Odds(f"Chance of harm{shielded}", chances.hurts, "harm"),),
        notes=tuple(notes),
    )


def _typed(character: HitDiceCharacter, damage: int, blow: Blow, foe: Threat) -> Plan:
    guard, taken = (
        harm.guard_against(character, foe),
        harm.typed_damage(character, damage, blow, foe),
    )
    odds: tuple[Odds, ...] = ()
    notes: tuple[str, ...] = ()
    left = max(character.hd - taken, 0)
    if blow != "other" and guard.shield is not None:
        odds = (Odds("The shield parries", parry_chance(guard)),)
        notes = (f"Unless parried, it does {taken} damage: HD {character.hd} → {left}.",)
    elif not left and not character.wounded:
        odds = fate_lines(character)
        notes = (f"HD {character.hd} → 0, so you save at once.",)
    return Plan(
        lambda dice: harm.take_damage(character, damage, blow, foe, dice),
        "Take the hit",
        odds,
        notes,
    )
