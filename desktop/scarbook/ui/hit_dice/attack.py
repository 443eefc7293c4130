"""The attack, with its odds shown first."""

from typing import Literal

from msgspec.structs import replace

from scarbook.rules.amounts import signed
from scarbook.rules.hit_dice import attack, gear
from scarbook.rules.hit_dice.arms import aimed_words, grip_forbidden, has_reach, item_in_use
from scarbook.rules.hit_dice.chances import needing
from scarbook.rules.hit_dice.character import MOST_DICE, Fight, HitDiceCharacter, Weapon
from scarbook.rules.hit_dice.odds import strike_odds
from scarbook.rules.hit_dice.powers import ATTACKING
from scarbook.rules.hit_dice.ratings import attack_dice
from scarbook.rules.hit_dice.strikes import MOST_AC, Guard, Strike, takes
from scarbook.rules.outcome import Outcome
from scarbook.rules.passing import time_passes
from scarbook.rules.twins import hinted
from scarbook.ui.hit_dice.foe import FOE_AC, hd_figure
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button, Chips, Pick, Stepper, Tick
from scarbook.ui.widgets.layout import Flow

Kind = Literal["usual", "sneak", "cleave"]
_KINDS: tuple[tuple[Kind, str], ...] = (
    ("usual", "Usual"),
    ("sneak", "Sneak"),
    ("cleave", "Cleave"),
)
_BARE_HANDS = 0


class AttackPanel(Panel[HitDiceCharacter]):
    title = "Attack"
    topic = "Attacking"
    stays_open = True

    def __init__(self, session: Session[HitDiceCharacter], kind: Kind = "usual") -> None:
        super().__init__(session)
        self._in_hand: tuple[str, int] | None = None
        self.kind = self.form.add_bare(Chips(_KINDS, kind), "Kind of attack")
        self.weapon: Pick[int] = self.form.add("Weapon", Pick())
        # The grip is the character's, not the form's: a tick changes it at once.
        self.grip = Tick("In two hands")
        self.grip_line = self.form.add_bare(Flow(self.grip))
        self.grip.clicked.connect(self._grip)
        self.ac = self.form.add(
            "Foe's AC", self.remembered(FOE_AC, Stepper("Foe's AC", 1, MOST_AC, 4))
        )
        self._dice = 0
        self.share = self.form.add("Dice at this foe", Stepper("Dice at this foe", 1, MOST_DICE, 1))
        shield = self.remembered(Key("hit-dice foe shield"), Tick("The foe has a shield"))
        self.shield = self.form.add_bare(shield)
        self.ticks = self.form.add_bare(Ticks())
        self.aim = Button("Aim for a round", self._aim, "link")
        self.regain = Button(
            "Regain reach", lambda: session.commands.do(attack.regain_reach), "link"
        )
        self.new_fight = Button("New fight", lambda: session.commands.do(attack.new_fight), "link")
        self.turns = self.form.add_bare(Flow(self.aim, self.regain, self.new_fight, gap=12))

    def _grip(self, two_hands: bool) -> None:
        self.session.commands.do(
            lambda character: gear.set_grip(character, self.weapon.value, two_hands)
        )

    def _aim(self) -> None:
        self.session.commands.do(lambda character: attack.aim(character, self.weapon.value))

    def _ticked(self) -> HitDiceCharacter:
        character = self.session.character
        armed = attack.as_wielding(character, self.weapon.value)
        return self.ticks.on(character, ATTACKING, armed=armed)

    def refresh(self) -> None:
        character = self.session.character
        usable = {item.id: item for item in gear.weapon_choices(character)}
        held = item_in_use(character, Weapon)
        # The choice follows the weapon in hand whenever that, or the character, changes.
        in_hand = (character.id, held.id if held else _BARE_HANDS)
        hints = gear.item_hints(character)
        options = [(each.id, hinted(each.name, hints.get(each.id, ""))) for each in usable.values()]
        options.append((_BARE_HANDS, "Bare hands"))
        self.weapon.offer(options, in_hand[1] if in_hand != self._in_hand else None)
        self._in_hand = in_hand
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
        self.form.reveal(self.share, attack.may_share(armed) and self.kind.value != "cleave")
        fight, bow = character.fight, weapon is not None and weapon.size == "bow"
        offers = {
            self.aim: bow and character.expert("bow") and not fight.aiming,
            self.regain: fight.reach_lost,
            self.new_fight: fight != Fight() or bool(time_passes(character, "fight").lines),
        }
        for button, offered in offers.items():
            button.setVisible(offered)
        self.form.reveal(self.turns, any(offers.values()))

    def plan(self) -> Plan:
        character, kind = self._ticked(), self.kind.value
        guard = Guard(self.ac.value, 0 if self.shield.value else None)
        share = self.share.value if self.share.isVisibleTo(self) else None
        weapon = self.weapon.value or None
        swing = attack.Attack(weapon, guard, kind == "sneak", kind == "cleave", share)
        strike = attack.strike_for(character, swing)
        plain = strike_odds(replace(strike, reroll=False), guard)
        aim = "do harm" if strike.unarmed or self.shield.value else "hit"
        why = attack.dice_for(character, swing).why
        odds = [
            Odds(
                f"To {aim}: a die of {needing(strike.hitting(guard.ac)[0]).removeprefix('a ')}",
                plain.hurts,
                why=why,
            )
        ]
        expected = f"Expected damage {hd_figure(plain.damage)}"
        if strike.reroll:
            rerolled = strike_odds(strike, guard)
            odds.append(Odds("With the sword reroll", rerolled.hurts))
            expected += f", or {hd_figure(rerolled.damage)} with the reroll"
        notes = (*_effects(character, strike, guard), f"{expected}.")
        return Plan(
            lambda dice: attack.make_attack(character, swing, dice), odds=tuple(odds), notes=notes
        )

    def finish(self, result: Outcome[HitDiceCharacter]) -> None:
        super().finish(result)
        self.kind.value, self.share.value = "usual", self._dice


def _effects(character: HitDiceCharacter, strike: Strike, guard: Guard) -> list[str]:
    hit, six = takes(strike, guard, six=False), takes(strike, guard, six=True)
    cases = (
        (six > hit, f"A hit takes {hit} HD, and a 6 takes {six}."),
        (six == hit, f"Any hit takes {hit} HD."),
        (strike.bonus != 0, f"Each die has {signed(strike.bonus)}."),
        (strike.aimed is not None, f"Aimed: one hit takes {aimed_words(character)}."),
        (strike.unarmed, "Each hit needs a Force Doors roll."),
        (strike.weak, "Weak: one more die, and the best is dropped."),
        (strike.best_only and strike.dice > 1, "Only the best die counts."),
    )
    return [words for holds, words in cases if holds]
