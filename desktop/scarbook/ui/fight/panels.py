"""The board's own small panels: damage typed onto a foe, a foe's numbers, a companion."""

from fractions import Fraction

from PySide6.QtCore import QTimer

from scarbook.rules import fight_edits
from scarbook.rules.amounts import read_sum, written
from scarbook.rules.fight import foe_of
from scarbook.rules.lists import found
from scarbook.rules.name_lists import names_in
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import MOST_COMPANION_HD, Companion, Party
from scarbook.rules.text import as_name, excerpt, listed
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.fight import TOPIC, AnyFight, scene_of
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import OptionalNumber, Pick, TextField

_SHARES = tuple(map(Fraction, ("0", "1/4", "1/3", "1/2", "1", "3/2", "2")))


class Damage(Panel):
    topic = TOPIC

    def __init__(self, session: Session, fight: AnyFight, foe: str, by: str, typed: str) -> None:
        super().__init__(session)
        self._rules, self._foe = fight.rules, foe
        scene = scene_of(session, Party)
        name = foe_of(scene.party.foes, foe).name
        self.title = f"{scene.name_of(by)} attacks {name}" if by else f"Damage to {name}"
        unit = "" if fight.rules.damage_unit == "damage" else f" in {fight.rules.damage_unit}"
        self.amount = self.form.add(f"Damage{unit}", TextField(typed, letters=5))
        friends = (*(c.key for c in scene.party.companions), *(m.id for m in scene.members))
        options = [("", "No one in particular"), *((who, scene.name_of(who)) for who in friends)]
        self.by = self.form.add("Dealt by", Pick(options, by))
        self.setFocusProxy(self.amount)
        if typed:  # The next digit must follow it, though a panel opens with its text selected.
            QTimer.singleShot(0, self, lambda: self.amount.end(False))

    def plan(self) -> Plan:
        scene, by = scene_of(self.session, Party), self.by.value
        foe = foe_of(scene.party.foes, self._foe)
        if not self.amount.value.strip():
            raise Refusal("Type the damage, or 0 for a miss." if by else "Type the damage.")
        amount = read_sum(self.amount.value, "Damage", 0, fight_edits.MOST_DAMAGE)
        return Plan(
            lambda dice: fight_edits.damage_foe(scene, self._rules, foe, amount, by, dice),
            "Deal it" if amount else "A miss",
        )


class EditFoe(Panel):
    title = "Edit a foe"
    topic = TOPIC
    is_edit = True

    def __init__(self, session: Session, fight: AnyFight, foe: str) -> None:
        super().__init__(session)
        self._rules, self._old = fight.rules, foe_of(session.selection.home.party.foes, foe)
        self.name = self.form.add("Name", TextField(self._old.name))
        self.numbers = self.form.add_bare(fight.form(session, self._old))
        self.setFocusProxy(self.name)

    def plan(self) -> Plan:
        party, old = self.session.selection.home.party, self._old
        if foe_of(party.foes, old.key) != old:
            raise Refusal(f"{old.name} has changed since this was opened. Open it again.")
        new = self.numbers.foe(as_name(self.name.value, "foe's name"))
        return Plan(lambda _: fight_edits.change_foe(party, self._rules, old, new))


class EditCompanion(Panel):
    topic = TOPIC
    is_edit = True

    def __init__(self, session: Session, fight: AnyFight, companion_id: int | None) -> None:
        super().__init__(session)
        self._id = companion_id
        self.title = "Edit a companion" if companion_id else "Add a companion"
        companions = session.selection.home.party.companions
        old = found(companions, companion_id) if companion_id else Companion(1, "")
        self.name = self.form.add("Name", TextField(old.name, "A friend who plays on paper"))
        hd = OptionalNumber("HD", 1, MOST_COMPANION_HD, old.hd)
        self.hd = self.form.add("HD, for initiative", hd)
        self.form.reveal(self.hd, fight.rules.companions_have_hd)
        shares = [
            (each, written(each) if each else "None") for each in sorted({*_SHARES, old.share})
        ]
        self.share = self.form.add("Share of loot", Pick(shares, old.share))
        self.setFocusProxy(self.name)

    def plan(self) -> Plan:
        party, hd = self.session.selection.home.party, self.hd.number
        name, share = self.name.value, self.share.value
        if self._id:
            return Plan(lambda _: fight_edits.set_companion(party, self._id, name, share, hd))
        names = names_in(name, pairs=True)
        read = f"{len(names)} companions, each with this share: {excerpt(listed(names))}."
        return Plan(
            lambda _: fight_edits.add_companions(party, names, share, hd),
            f"Add all {len(names)}" if names[1:] else "Add",
            notes=(read,) * (len(names) > 1),
        )
