"""The foes' attacks: one foe's, everyone's who has not acted, and a breath or a spell."""

from collections import Counter
from fractions import Fraction

from msgspec.structs import replace

from scarbook.roster.commits import Result
from scarbook.rules import fight
from scarbook.rules.hit_dice import blasts, foes, foes_turn, melee
from scarbook.rules.hit_dice.character import MOST_HD, HitDiceCharacter
from scarbook.rules.hit_dice.foes import HitDiceFoe
from scarbook.rules.hit_dice.harm import check_hittable, class_against
from scarbook.rules.hit_dice.melee import Scene
from scarbook.rules.hit_dice.monster import MonsterAttack
from scarbook.rules.hit_dice.powers import DEFENDING, SAVING
from scarbook.rules.hit_dice.specials import SaveDue
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import capitalised, listed
from scarbook.ui.hit_dice import saves_due
from scarbook.ui.hit_dice.fighting import FightPanel, scene_in
from scarbook.ui.hit_dice.saves import warned
from scarbook.ui.panels.base import Odds, Plan
from scarbook.ui.powers.caught import Caught
from scarbook.ui.powers.party_ticks import PartyTicks
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, Pick

_MOST_NAMED = 4
_SAVINGS: tuple[tuple[blasts.Saving, str], ...] = (
    ("breath", "Breath"),
    ("half", "Half on a save"),
    ("none", "No save"),
)


class Routine(Chips[int]):
    """Which set of its attacks a foe makes. It shows only where there is a choice."""

    def __init__(self) -> None:
        super().__init__()
        self._whose = ""

    def follow(self, foe: HitDiceFoe | None) -> None:
        sets = foe.monster.routines if foe else ((),)
        names = [", ".join(map(foes.attack_name, each)) for each in sets]
        fresh, self._whose = foe and foe.key != self._whose, foe.key if foe else ""
        self.offer(list(enumerate(names)), foe.routine if foe and fresh else None)
        self.setVisible(len(sets) > 1)


class FoesPanel(FightPanel):
    """Foes attack in it, and the result offers the saves that they call for."""

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self._due: list[SaveDue] = []

    def heeded(self) -> foes_turn.Warn:
        """For one run of the rule."""
        self._due = []
        return self._due.append

    def finish(self, result: Result) -> None:
        saves_due.note(self.session, result, self._due)
        super().finish(result)


def foe_plan(panel: FoesPanel, scene: Scene, who: str, target: str, routine: int) -> Plan:
    foe, member = replace(melee.on_foot(scene.party, who), routine=routine), scene.member(target)
    words = ", ".join(foes.attack_words(each, foe.maximum) for each in foe.attacks)
    notes = [f"{capitalised(words)}."] * (foe.attacks != (MonsterAttack(),) or bool(foe.maximum))
    if all(each.dice == 0 for each in foe.attacks):
        notes.append("It has no attack roll. For its damage, use its breath or spell.")
    odds: tuple[Odds, ...] = ()
    if member:
        check_hittable(member)
        threats = [foes_turn.threat_of(foe, each) for each in foe.attacks]
        notes += dict.fromkeys(f"{class_against(member, each).why}." for each in threats if each)
        chance: Fraction | None = foes_turn.chance_to_hurt(foe, member)
        odds = (
            () if chance is None else (Odds(f"Chance that {member.name} is hurt", chance, "harm"),)
        )
    plan = Plan(
        lambda dice: foes_turn.foe_attacks(scene, who, target, dice, routine, panel.heeded()),
        "Attack",
        odds,
        tuple(notes),
    )
    return warned(member, plan) if member else plan


class FoeAttack(FoesPanel):
    stays_open = True

    def __init__(self, session: Session[HitDiceCharacter], who: str, target: str) -> None:
        super().__init__(session)
        self._who, self._target = who, target
        self.routine = self.form.add_bare(Routine(), "Its attacks")
        self.ticks = self.form.add_bare(Ticks())
        self.form.add_link("Its breath or spell", lambda: session.open(Blast, who))

    def refresh(self) -> None:
        scene = scene_in(self.session)
        foe = fight.foe_of(scene.party.foes, self._who)
        self.title = f"{foe.name} attacks {scene.name_of(self._target)}"
        self.routine.follow(foe)

    def plan(self) -> Plan:
        scene = scene_in(self.session)
        if member := scene.member(self._target):
            scene = scene.with_members([self.ticks.on(member, DEFENDING)])
        return foe_plan(self, scene, self._who, self._target, self.routine.value)


class FoesAttack(FoesPanel):
    title = "Foes attack"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        foes_turn.targets_of_foes(scene_in(session))  # With no one to attack, it refuses to open.
        self.ticks = self.form.add_bare(PartyTicks())

    def plan(self) -> Plan:
        scene = self.ticks.on_everyone(scene_in(self.session), DEFENDING)
        targets, notes = foes_turn.targets_of_foes(scene), []
        for target, count in Counter(targets.values()).items():
            theirs = [foe for foe in scene.party.foes if targets.get(foe.key) == target]
            names = fight.tally(theirs) if count > _MOST_NAMED else listed([f.name for f in theirs])
            member = scene.member(target)
            warning = ", who is wounded and gets no save" * bool(member and member.wounded)
            notes.append(f"{names} on {scene.name_of(target)}{warning}.")
        return Plan(
            lambda dice: foes_turn.foes_attack(scene, dice, self.heeded()),
            "Attack",
            notes=tuple(notes),
        )


class Blast(FightPanel):
    title = "Foe's breath or spell"

    def __init__(self, session: Session[HitDiceCharacter], by: str = "") -> None:
        super().__init__(session)
        scene = scene_in(session)
        standing = fight.standing(scene.party.foes)
        if not melee.our_side(scene) and not standing:
            raise Refusal("Nobody is on their feet.")
        waiting = fight.yet_to_act(scene.party, standing)
        breather = next((foe.key for foe in waiting if blasts.breathes(foe)), "")
        sources = [*((foe.key, foe.name) for foe in standing), ("", "Something else")]
        self.by = self.form.add("From", Pick(sources, by or breather))
        self.saving = self.form.add_bare(Chips(_SAVINGS), "How it is saved against")
        self.damage = self.form.add_number("Damage in HD", 1, MOST_HD, 4)
        self.caught = self.form.add_under("Who is caught in it", Caught())
        self.ticks = self.form.add_bare(PartyTicks())
        self.setFocusProxy(self.damage)

    def refresh(self) -> None:
        scene = scene_in(self.session)
        ours = melee.our_side(scene)
        theirs = [foe.key for foe in fight.standing(scene.party.foes)]
        self.caught.offer([(who, scene.name_of(who)) for who in (*ours, *theirs)], ours)

    def plan(self) -> Plan:
        scene = self.ticks.on_everyone(scene_in(self.session), SAVING)
        caught, damage, saving, by = (
            self.caught.value,
            self.damage.value,
            self.saving.value,
            self.by.value,
        )
        return Plan(lambda dice: blasts.blast(scene, caught, damage, saving, dice, by), "Take it")
