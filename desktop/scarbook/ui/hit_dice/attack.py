"""The attack, with its odds shown first."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec.structs import replace

from scarbook.roster.commits import Result
from scarbook.rules.ammunition import ammunition_notes
from scarbook.rules.amounts import signed
from scarbook.rules.dice import Dice, Rule
from scarbook.rules.fight import next_target
from scarbook.rules.hit_dice import attack, gear, melee
from scarbook.rules.hit_dice.arms import aimed_words, grip_forbidden, has_reach, item_in_use
from scarbook.rules.hit_dice.blasts import held_spells
from scarbook.rules.hit_dice.chances import needing
from scarbook.rules.hit_dice.character import MOST_DICE, Fight, HitDiceCharacter, Weapon
from scarbook.rules.hit_dice.foes import HitDiceFoe
from scarbook.rules.hit_dice.odds import strike_odds
from scarbook.rules.hit_dice.powers import ATTACKING
from scarbook.rules.hit_dice.ratings import attack_dice
from scarbook.rules.hit_dice.shooting import ammunition
from scarbook.rules.hit_dice.strikes import MOST_AC, Guard, Strike, damage_words, takes
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.passing import time_passes
from scarbook.rules.twins import hinted
from scarbook.ui.hit_dice.casting import Cast
from scarbook.ui.hit_dice.fighting import (
    NOT_LISTED,
    FightPanel,
    as_their_turn,
    foes_facing,
    hd_figure,
    member_or_selected,
    scene_in,
)
from scarbook.ui.panels.base import Odds, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button, Chips, Pick, Stepper, Tick
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import Flow

Kind = Literal["usual", "sneak", "cleave"]
_KINDS: tuple[tuple[Kind, str], ...] = (
    ("usual", "Usual"),
    ("sneak", "Sneak"),
    ("cleave", "Cleave"),
)
_BARE_HANDS = 0


class AttackPanel(FightPanel):
    title = "Attack"
    topic = "Attacking"
    stays_open = True

    def __init__(
        self,
        session: Session[HitDiceCharacter],
        kind: Kind = "usual",
        who: str = "",
        target: str = "",
        weapon: int | None = None,
    ) -> None:
        """With no `who` it is the selected character's."""
        super().__init__(session)
        self._who, self._wanted = who, target
        self._had_foes, self._first_weapon = False, weapon
        self._in_hand: tuple[str, int] | None = None
        self.kind = self.form.add_bare(Chips(_KINDS, kind), "Kind of attack")
        self.casts = self.form.add_link("Cast a spell", self._cast)
        self.target: Pick[str] = self.form.add("Target", Pick())
        self.further = self.form.add_bare(_FurtherDice())
        self.weapon: Pick[int] = self.form.add("Weapon", Pick())
        # The grip is the character's, not the form's: a tick changes it at once.
        self.grip = Tick("In two hands")
        self.grip_line = self.form.add_bare(Flow(self.grip))
        self.grip.clicked.connect(self._grip)
        ac = self.remembered(Key("hit-dice foe AC"), Stepper("Foe's AC", 1, MOST_AC, 4))
        self.ac = self.form.add("Foe's AC", ac)
        self._dice = 0
        self.share = self.form.add_number("Dice at this foe", 1, MOST_DICE, 1)
        self.shield = self.form.add_bare(Tick("The foe has a shield"))
        self.ticks = self.form.add_bare(Ticks())
        self.aim = Button("Aim for a round", self._aim, "link")
        self.regain = Button("Regain reach", lambda: self._spend_turn(attack.regain_reach), "link")
        self.new_fight = Button("New fight", lambda: self._do(attack.new_fight), "link")
        self.turns = self.form.add_bare(Flow(self.aim, self.regain, self.new_fight, gap=12))

    @property
    def _character(self) -> HitDiceCharacter:
        return member_or_selected(self.session, self._who)

    def _do(self, rule: Callable[[HitDiceCharacter], Result]) -> None:
        self.session.commands.ask(
            self.title, lambda _: rule(self._character), self.session.commands.edit
        )

    def _spend_turn(self, rule: Callable[[HitDiceCharacter], Outcome[HitDiceCharacter]]) -> None:
        self._do(lambda character: as_their_turn(self.session, rule(character)))

    def _grip(self, two_hands: bool) -> None:
        self._do(lambda character: gear.set_grip(character, self.weapon.value, two_hands))

    def _cast(self) -> None:
        self.session.open(Cast, None, self._who, self.target.value)

    def _aim(self) -> None:
        self._spend_turn(lambda character: attack.aim(character, self.weapon.value))

    def _offer_targets(self, character: HitDiceCharacter) -> list[HitDiceFoe]:
        """When the target falls, the next is one who is on the character."""
        foes = foes_facing(self.session, character.id)
        options = [(foe.key, foe.name) for foe in foes]
        chosen = self._wanted or (self.target.value if self._had_foes else None)
        if foes and chosen != NOT_LISTED and chosen not in dict(options):
            chosen = next_target(scene_in(self.session).party, character.id)
        self._wanted, self._had_foes = "", bool(foes)
        self.target.offer([*options, (NOT_LISTED, "Something else")], chosen)
        self.form.reveal(self.target, bool(foes))
        name = dict(options).get(self.target.value)
        self.title = f"{character.name} attacks {name}" if name else "Attack"
        for control in (self.ac, self.shield):
            self.form.reveal(control, not name)
        return foes if name else []

    def _ticked(self) -> HitDiceCharacter:
        character = self._character
        armed = attack.as_wielding(character, self.weapon.value)
        return self.ticks.on(character, ATTACKING, armed=armed)

    def refresh(self) -> None:
        character = self._character
        foes = self._offer_targets(character)
        # A sheet has its own Cast button, but the board has none.
        ready = any(spell.ready for spell in character.spells) or held_spells(character)
        self.form.reveal(self.casts, bool(self._who and ready))
        usable = {item.id: item for item in gear.weapon_choices(character)}
        held = item_in_use(character, Weapon)
        # The choice follows the weapon in hand whenever that, or the character, changes.
        in_hand = (character.id, held.id if held else _BARE_HANDS)
        hints = gear.item_hints(character)
        options = [(each.id, hinted(each.name, hints.get(each.id, ""))) for each in usable.values()]
        options.append((_BARE_HANDS, "Bare hands"))
        self.weapon.offer(options, in_hand[1] if in_hand != self._in_hand else None)
        self.weapon.offer(options, self._first_weapon)  # The one that it was opened for wins.
        self._first_weapon, self._in_hand = None, in_hand
        character = self._ticked()
        item = usable.get(self.weapon.value)
        weapon = item.arms if item and isinstance(item.arms, Weapon) else None
        self.form.reveal(
            self.grip_line, has_reach(character, weapon) and not grip_forbidden(character)
        )
        self.grip.value = bool(weapon and weapon.two_hands)
        armed = attack.as_wielding(character, self.weapon.value)
        if (dice := attack_dice(armed).value) != self._dice:
            self._dice = self.share.most = self.share.value = dice
        sharing = attack.may_share(armed) and self.kind.value != "cleave"
        self.form.reveal(self.share, sharing and not foes)
        self.further.offer(foes, dice if sharing and len(foes) > 1 else 1)
        fight, bow = character.fight, weapon is not None and weapon.size == "bow"
        offers = {
            self.aim: bow and character.expert("bow") and not fight.aiming,
            self.regain: fight.reach_lost,
            self.new_fight: not foes
            and (fight != Fight() or bool(time_passes(character, "fight").lines)),
        }
        for button, offered in offers.items():
            button.setVisible(offered)
        self.form.reveal(self.turns, any(offers.values()))

    def plan(self) -> Plan:
        character, kind = self._ticked(), self.kind.value
        swing = attack.Attack(
            self.weapon.value or None, sneak=kind == "sneak", cleave=kind == "cleave"
        )
        if self.target.value == NOT_LISTED:
            if self._who and not self._had_foes:
                raise Refusal("No foe is standing.")
            guard = Guard(self.ac.value, 0 if self.shield.value else None)
            share = self.share.value if self.share.isVisibleTo(self) else None
            alone = replace(swing, guard=guard, share=share)
            plan = _planned(
                character, alone, lambda dice: attack.make_attack(character, alone, dice)
            )
            return replace(plan, notes=(*_shots(character, alone), *plan.notes))
        party, first = scene_in(self.session).party, self.target.value
        targets = [first, *(each or first for each in self.further.value)]
        shared, foe = len(set(targets)) > 1, melee.on_foot(party, first)

        def rule(dice: Dice) -> melee.Result:
            return melee.attack_foes(party, character, swing, targets, dice)

        if foe.guard is None:
            return Plan(rule, notes=_shots(character, swing))
        share = targets.count(first) if shared else None
        plan = _planned(character, replace(swing, guard=foe.guard, share=share), rule)
        whose = (f"These are the odds against {foe.name}.",) * shared
        return replace(plan, notes=(*_shots(character, swing), *plan.notes, *whose))

    def finish(self, result: Result) -> None:
        super().finish(result)
        self.kind.value, self.share.value = "usual", self._dice


class _FurtherDice(Form):
    """Where each attack die after the first goes. Blank is the same foe."""

    def __init__(self) -> None:
        super().__init__()
        self._picks: list[Pick[str]] = []
        self._count = 0

    def offer(self, foes: Sequence[HitDiceFoe], dice: int) -> None:
        self._count = dice - 1
        while len(self._picks) < self._count:
            self._picks.append(self.add(f"Die {len(self._picks) + 2} at", Pick()))
        for number, pick in enumerate(self._picks):
            pick.offer([("", "The same foe"), *((foe.key, foe.name) for foe in foes)])
            self.reveal(pick, number < self._count)
        self.setVisible(self._count > 0)

    @property
    def value(self) -> list[str]:
        return [pick.value for pick in self._picks[: self._count]]


def _planned(character: HitDiceCharacter, swing: attack.Attack, rule: Rule[object]) -> Plan:
    guard = swing.guard
    strike = attack.strike_for(character, swing)
    plain = strike_odds(replace(strike, reroll=False), guard)
    goal = "do harm" if strike.unarmed or guard.shield is not None else "hit"
    why = attack.dice_for(character, swing).why
    odds = [
        Odds(
            f"To {goal}: a die of {needing(strike.hitting(guard.ac)[0]).removeprefix('a ')}",
            plain.hurts,
            why=why,
        )
    ]
    expected = f"Expected damage {hd_figure(plain.damage)}"
    if strike.reroll:
        rerolled = strike_odds(strike, guard)
        odds.append(Odds("With the sword reroll", rerolled.hurts))
        expected += f", or {hd_figure(rerolled.damage)} with the reroll"
    notes = (*_strike_notes(character, strike, guard), f"{expected}.")
    return Plan(rule, odds=tuple(odds), notes=notes)


def _shots(character: HitDiceCharacter, swing: attack.Attack) -> tuple[str, ...]:
    dice = attack.dice_for(character, swing).value
    return tuple(ammunition_notes(ammunition(character, swing.weapon), dice))


def _strike_notes(character: HitDiceCharacter, strike: Strike, guard: Guard) -> list[str]:
    hit, six = takes(strike, guard, six=False), takes(strike, guard, six=True)
    cases = (
        (True, damage_words(hit, six)),
        (strike.bonus != 0, f"Each die has {signed(strike.bonus)}."),
        (strike.aimed is not None, f"Aimed: one hit does {aimed_words(character)} damage."),
        (strike.unarmed, "Each hit needs a Force Doors roll."),
        (strike.weak, "Weak: one more die, and the best is dropped."),
        (strike.best_only and strike.dice > 1, "Only the best die counts."),
    )
    return [words for holds, words in cases if holds]
