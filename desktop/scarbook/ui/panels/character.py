"""Small panels about one character: the name, a follower, a counter."""

from scarbook.rules import edits, hirelings
from scarbook.rules.character import Counter
from scarbook.rules.games import game_of
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.lists import found
from scarbook.rules.power_text import REFILLS
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.households import hirelings_of
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick, Stepper, TextField, Tick
from scarbook.ui.widgets.counting import Count


class Rename(Panel):
    title = "Rename"
    is_edit = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.name = self.form.add("Name", TextField(session.character.name))
        self.tagline = self.form.add("Tagline", TextField(session.character.tagline, "A few words"))
        self.setFocusProxy(self.name)

    def plan(self) -> Plan:
        name, tagline = self.name.value, self.tagline.value
        character = self.session.character
        staff = hirelings_of(self.session, character)
        return Plan(lambda _: hirelings.rename(character, staff, name, tagline), preview=False)


class EditFollower(Panel):
    is_edit = True

    def __init__(self, session: Session, follower_id: int | None) -> None:
        super().__init__(session)
        self._id = follower_id
        self.title = "Edit a follower" if follower_id else "Add a follower"
        old = found(session.character.followers, follower_id) if follower_id else None
        self.name = self.form.add("Name", TextField(old.name if old else ""))
        self.role = self.form.add("Role", TextField(old.role if old else "", "Dog, squire, guide…"))
        self.stats = self.form.add(
            "Stats", TextField(old.stats if old else "", "A short stat line")
        )
        self.setFocusProxy(self.name)

    def plan(self) -> Plan:
        texts = (self.name.value, self.role.value, self.stats.value)
        return Plan(
            lambda _: edits.set_follower(self.session.character, self._id, *texts),
            "Done" if self._id else "Add",
            preview=False,
        )


class EditCounter(Panel):
    is_edit = True

    def __init__(self, session: Session, counter_id: int | None) -> None:
        super().__init__(session)
        self._id, character = counter_id, session.character
        self.title = "Edit a counter" if counter_id else "Add a counter"
        old = found(character.counters, counter_id) if counter_id else Counter(1, "", 1)
        self.name = self.form.add("Name", TextField(old.name, "Torches, arrows, charges…"))
        self.count = self.form.add("Count", Count("Count", 0, MOST_QUANTITY, old.count, sums=True))
        self.limited = Tick("It has a maximum", old.most is not None)
        self.most = Stepper("Maximum", 1, MOST_QUANTITY, old.most or 1)
        self.limited.changed.connect(lambda: self.most.entry.setText(self.count.entry.text()))
        self.form.add_bare(self.limited)
        self.form.add("Maximum", self.most)
        refills = [(each, REFILLS.get(each, "never")) for each in game_of(character).powers.refills]
        self.refill = self.form.add("Refills", Pick(refills, old.refill))
        self.setFocusProxy(self.name)

    def refresh(self) -> None:
        for control in (self.most, self.refill):
            self.form.reveal(control, self.limited.value)

    def plan(self) -> Plan:
        character, name, count = self.session.character, self.name.value, self.count.value
        most = self.most.value if self.limited.value else None
        refill = self.refill.value if self.limited.value else "never"
        if self._id:
            count = self.count.typed_or(found(character.counters, self._id).count)
            counter = Counter(self._id, name, count, most, refill)
            return Plan(lambda _: edits.change_counter(character, counter), preview=False)
        return Plan(
            lambda _: edits.add_counter(character, name, count, most, refill), "Add", preview=False
        )
