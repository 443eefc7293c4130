"""The cards above the tabs: attack, defence, saves and Hit Dice."""

from collections.abc import Callable
from functools import partial

from scarbook.rules.amounts import percent
from scarbook.rules.derived import Derived
from scarbook.rules.hit_dice import attack, rest
from scarbook.rules.hit_dice.arms import item_in_use, parry_words, raised_shield
from scarbook.rules.hit_dice.chances import dice_word
from scarbook.rules.hit_dice.character import HitDiceCharacter, Weapon
from scarbook.rules.hit_dice.defence import armour_class, conditional_classes
from scarbook.rules.hit_dice.growth import written_hd
from scarbook.rules.hit_dice.ratings import (
    attack_dice,
    blows,
    hd_sources,
    maximum_hd,
    save_dice,
    slots,
)
from scarbook.rules.hit_dice.saves import fate_odds, owes_save
from scarbook.rules.hit_dice.strikes import damage_words
from scarbook.rules.text import counted
from scarbook.ui.hit_dice import lazy
from scarbook.ui.panels.lazy import adjust_panel
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.track import TopCards, TrackCard
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.figures import Figure
from scarbook.ui.widgets.layout import GAP, Card, column, row
from scarbook.ui.widgets.menus import drop_down
from scarbook.ui.widgets.text import explain

_MOST_CONDITIONS = 3  # The armour's kind of harm, arrows, and shorter reach.


def adjust(
    session: Session[HitDiceCharacter], target: str, number: Callable[[HitDiceCharacter], Derived]
) -> None:
    session.open(adjust_panel, target, number(session.character).why)


class Top(View[HitDiceCharacter]):
    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.attack = Figure(
            "Attack dice", "dice", lambda: adjust(session, "attack_dice", attack_dice), size=28
        )
        self.damage = Figure("Damage", "damage", muted=True)
        self.reroll = Figure(
            "Sword rerolls", "reroll", lambda: session.commands.do(attack.new_fight), muted=True
        )
        self.spells = Figure(
            "Spells ready", "spells", lambda: session.open(lazy.cast_panel), muted=True
        )
        self.ac = Figure("AC", "AC", lambda: adjust(session, "armour_class", armour_class), size=28)
        self.against = [Figure("AC against", "", muted=True) for _ in range(_MOST_CONDITIONS)]
        self.shield = Figure("Shield parries on", "shield", muted=True)
        self.saves = Figure(
            "Save dice", "dice", lambda: adjust(session, "save_dice", save_dice), size=28
        )
        self.tend = Button("Tend", lambda: session.commands.do(rest.tend), "link")
        self.save = Button("Save now", lambda: session.open(lazy.save_panel), "link")
        fighting = row(
            (Card("Attack", row(self.attack, self.damage, self.reroll, self.spells, None)), 2),
            (Card("Defence", row(self.ac, *self.against, self.shield, None)), 3),
            (Card("Saves", row(self.saves, None)), 1),
            gap=GAP,
        )
        self.hd = TrackCard("Hit Dice", self._offer_corrections, self.tend, self.save)
        self._top = TopCards(fighting, self.hd)
        column(self._top, on=self)

    def refresh(self) -> None:
        character = self.session.character
        self._show_attack(character)
        self._show_defence(character)
        saves = save_dice(character)
        self.saves.set(
            saves.value,
            f"{saves.why}\nRolled to escape traps, spells and death. The best die counts.",
            caption=dice_word(saves.value),
        )
        sources = hd_sources(character)
        self._top.set_tight(self.session.room == "tight")
        self.hd.amount.setText(written_hd(character))
        explain(self.hd.amount, sources)
        why = f"{sources}\nHit Dice (HD) are your health. Click to correct them."
        self.hd.pips.set(character.hd, maximum_hd(character).value, why)
        self.hd.show_outlook(_outlook(character), "")
        self.tend.setVisible(character.unconscious and not (character.hd or character.dead))
        self.save.setVisible(owes_save(character))

    def _show_attack(self, character: HitDiceCharacter) -> None:
        dice, item = attack_dice(character), item_in_use(character, Weapon)
        self.attack.set(dice.value, dice.why, caption=dice_word(dice.value))
        hit, critical = blows(character)
        arms = item.name if item else "bare hands"
        why = f"With {arms}. {damage_words(hit, critical)}\nEach point of damage takes 1 HD."
        self.damage.set(f"{hit}–{critical}" if critical > hit else hit, why)
        used = character.fight.reroll_used
        state = "It is used. Click for a new fight." if used else "It is offered on a miss."
        self.reroll.set(int(not used), f"Sword expertise rerolls one die a fight. {state}")
        self.reroll.setVisible(character.expert("sword"))
        ready, room = sum(spell.ready for spell in character.spells), sum(slots(character))
        why = f"{ready} ready, in {counted(room, 'slot')}. Click to cast one."
        self.spells.set(ready, why, caption="spell" if ready == 1 else "spells")
        self.spells.setVisible(room > 0)

    def _show_defence(self, character: HitDiceCharacter) -> None:
        ac, better = armour_class(character), list(conditional_classes(character).items())
        self.ac.set(ac.value, f"{ac.why}\nArmour class: what a foe's die must reach to hit you.")
        for figure, (against, number) in zip(self.against, better, strict=False):
            figure.name = f"AC against {against}"
            caption = against.removeprefix("shorter ")
            figure.set(number.value, f"Against {against}: {number.why}", caption=caption)
        for place, figure in enumerate(self.against):
            figure.setVisible(place < len(better))
        if shield := raised_shield(character):
            needs = parry_words(shield.magic * shield.magic_parries)
            self.shield.set(needs, f"When you are hit, a d6 of {needs} cancels that hit.")
        self.shield.setVisible(shield is not None)

    def _offer_corrections(self) -> None:
        session = self.session
        choices = (
            ("Correct HD…", lambda: session.open(lazy.correct_hd_panel)),
            ("Correct the condition…", lambda: session.open(lazy.correct_health_panel)),
            ("Adjust the maximum…", partial(adjust, session, "maximum_hd", maximum_hd)),
        )
        drop_down(self.hd.pips, choices)


def _outlook(character: HitDiceCharacter) -> str:
    if character.dead:
        return "Dead"
    if not character.hd:
        return "Tending gives 1 HD, wounded" if character.unconscious else "At 0 HD: save at once"
    days = counted(rest.days_to_recover(character), "day")
    if character.wounded:
        return f"A drop to 0 kills. Recovers in {days} of rest"
    if rest.days_to_recover(character):
        return f"A day's rest heals 1 HD. Full in {days}"
    return f"{percent(1 - fate_odds(character)['dead'])} chance to survive a drop to 0 HD"
