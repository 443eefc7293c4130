"""A foe's numbers, for the board and for the library. Any may be left blank."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from scarbook.rules.dice import Dice, run
from scarbook.rules.hit_dice.character import MOST_DICE, MOST_HD, HitDiceCharacter
from scarbook.rules.hit_dice.foe_shelf import about
from scarbook.rules.hit_dice.foes import HitDiceFoe, foe_from
from scarbook.rules.hit_dice.monster import (
    LEAST_MORALE,
    MOST_ATTACKS,
    MOST_FOE_XP,
    MOST_MORALE,
    Armed,
    Monster,
    MonsterAttack,
)
from scarbook.rules.hit_dice.monsters import read_hit_dice, written_hit_dice
from scarbook.rules.hit_dice.stat_lines import read_stat_lines
from scarbook.rules.hit_dice.strikes import MOST_AC, MOST_CRITICAL
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import as_label, as_name, as_note
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.fight import FoeForm
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import OptionalNumber, Pick, TextField, Tick
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import column, discard, divider
from scarbook.ui.widgets.paragraphs import Paragraphs

ARMS: tuple[tuple[Armed, str], ...] = (
    ("other", "Claws, teeth or other"),
    ("slashing", "Slashing"),
    ("axe", "An axe"),
    ("piercing", "Piercing"),
    ("crushing", "Crushing"),
    ("long", "A spear or polearm"),
    ("arrows", "Arrows"),
    ("missile", "Another missile"),
    ("unarmed", "Bare hands"),
)


class _AttackForm(Form):
    def __init__(self, attack: MonsterAttack, remove: Callable[["_AttackForm"], None]) -> None:
        super().__init__()
        self.add_bare(divider())
        self.name = self.add("Attack", TextField(attack.name, "claw, bite, sword…"))
        critical = OptionalNumber("A critical", 1, MOST_CRITICAL, attack.critical)
        self.critical = self.add("Its critical damage", critical)
        more = self.fold("More about this attack")
        self.count = more.add_number("Times a round", 1, MOST_ATTACKS, attack.count)
        dice = OptionalNumber("Attack dice", 0, MOST_DICE, attack.dice, "by HD")
        self.dice = more.add("Dice, or 0 for no roll", dice)
        self.armed = more.add("With", Pick(ARMS, attack.armed))
        self.special = more.add("Also brings", TextField(attack.special, "poison…"))
        self.instead = more.add_bare(Tick("In place of those above", attack.instead))
        more.add_link("Remove this attack", lambda: remove(self))

    @property
    def attack(self) -> MonsterAttack:
        return MonsterAttack(
            as_label(self.name.value),
            self.count.value,
            self.critical.number,
            self.dice.number,
            self.armed.value,
            as_label(self.special.value, "effect"),
            self.instead.value,
        )


class MonsterForm(QWidget):
    changed = Signal()

    def __init__(self, monster: Monster) -> None:
        super().__init__()
        self._monster, form, rest = monster, Form(), Form()
        self.hd = form.add("HD", OptionalNumber("HD", 1, MOST_HD, monster.hd))
        self.bx_hd = form.add("Or B/X Hit Dice", TextField(monster.bx_hd, "7+2", letters=4))
        self.ac = form.add("AC", OptionalNumber("AC", 1, MOST_AC, monster.ac))
        self._attacks: list[_AttackForm] = []
        self._column = column()
        for attack in monster.attacks:
            self._add(attack)
        rest.add_link("Add an attack", lambda: self._add(MonsterAttack()))
        more = rest.fold("Morale, XP, shield and saves")
        morale = OptionalNumber("Morale", LEAST_MORALE, MOST_MORALE, monster.morale)
        self.morale = more.add("Morale", morale)
        self.xp = more.add("XP", OptionalNumber("XP", 0, MOST_FOE_XP, monster.xp))
        self.shield = more.add_bare(Tick("It parries with a shield", monster.shield))
        self.saves = more.add_number("Save dice", 0, MOST_DICE, monster.save_dice)
        self.tiers = more.add_number("Strength tiers", 0, MOST_DICE, monster.strength_tiers)
        self.note = more.add_under("Note", Paragraphs(monster.note))
        for part in (form, rest):
            part.changed.connect(self.changed)
        column(form, self._column, rest, gap=7, on=self)

    def _add(self, attack: MonsterAttack) -> None:
        if len(self._attacks) < MOST_ATTACKS:
            self._attacks.append(_AttackForm(attack, self._remove))
            self._attacks[-1].changed.connect(self.changed)
            self._column.addWidget(self._attacks[-1])
            self.changed.emit()

    def _remove(self, form: _AttackForm) -> None:
        self._attacks.remove(form)
        discard(form)
        self.changed.emit()

    def monster(self, name: str) -> Monster:
        printed = self.bx_hd.value.strip()
        return replace(
            self._monster,
            name=as_name(name),
            hd=self.hd.number,
            bx_hd=written_hit_dice(read_hit_dice(printed)) if printed else "",
            ac=self.ac.number,
            attacks=tuple(each.attack for each in self._attacks) or (MonsterAttack(dice=0),),
            morale=self.morale.number,
            xp=self.xp.number,
            shield=self.shield.value,
            save_dice=self.saves.value,
            strength_tiers=self.tiers.value,
            note=as_note(self.note.value),
        )


class BoardForm(FoeForm[HitDiceFoe]):
    def __init__(self, session: Session[HitDiceCharacter], foe: HitDiceFoe | None) -> None:
        super().__init__()
        self._foe, form = foe, Form()
        lost = foe.lost if foe else 0
        self._lost = form.add_number("HD lost", 0, max(MOST_HD, lost), lost)
        form.reveal(self._lost, foe is not None)
        self._numbers = form.add_bare(MonsterForm(foe.monster if foe else Monster(name="Foe")))
        form.changed.connect(self.changed)
        column(form, on=self)

    def foe(self, name: str) -> HitDiceFoe:
        if self._foe is None:
            return foe_from(self._numbers.monster(name))
        monster = self._numbers.monster(self._foe.monster.name)
        return replace(self._foe, name=as_name(name), monster=monster, lost=self._lost.value)


class LibraryFoe(Panel[HitDiceCharacter]):
    is_long = True
    topic = "Monsters"

    def __init__(
        self,
        session: Session[HitDiceCharacter],
        monster: Monster | None,
        then: Callable[[Monster], object],
    ) -> None:
        super().__init__(session)
        self.title, self._then = "Edit a foe" if monster else "Write a foe", then
        self.name = self.form.add("Name", TextField(monster.name if monster else ""))
        self.printed = self.form.add_under("Paste its B/X stat line or block", Paragraphs())
        self.form.reveal(self.printed, monster is None)
        self.numbers = self.form.add_bare(MonsterForm(monster or Monster(name="Foe")))
        self.setFocusProxy(self.name)

    def refresh(self) -> None:
        self.form.reveal(self.numbers, not self.printed.value.strip())

    def _pasted(self, dice: Dice) -> Monster:
        read = [each for each in read_stat_lines(self.printed.value, dice) if each.has_numbers]
        if len(read) != 1:
            raise Refusal("Paste one foe, with its numbers: AC 6, HD 1-1, Att 1 × spear (1d6).")
        return replace(
            read[0].monster, name=as_name(self.name.value.strip() or read[0].monster.name)
        )

    def plan(self) -> Plan:
        if self.printed.value.strip():
            known = run(self._pasted)
            notes = (known.name, *about(known)) if isinstance(known, Monster) else ()
            return Plan(self._pasted, "Save the foe", notes=tuple(filter(None, notes)))
        monster = self.numbers.monster(self.name.value)
        return Plan(
            lambda _: monster, "Save the foe", notes=tuple(filter(None, about(monster)[:2]))
        )

    def finish(self, result: Monster) -> None:
        self._then(result)
