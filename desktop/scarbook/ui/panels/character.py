"""Small panels about one character: the name, a follower, a counter."""

from scarbook.roster.commits import Result
from scarbook.rules import edits
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.lists import found
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Stepper, TextField


class Rename(Panel):
    title = "Rename"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.name = self.form.add("Name", TextField(session.character.name))
        self.tagline = self.form.add("Tagline", TextField(session.character.tagline, "A few words"))
        self.setFocusProxy(self.name)

    def plan(self) -> Plan:
        name, tagline = self.name.value, self.tagline.value
        return Plan(lambda _: edits.rename(self.session.character, name, tagline), preview=False)

    def finish(self, result: Result) -> None:
        self.session.commands.edit(result)


class EditFollower(Panel):
    def __init__(self, session: Session, follower_id: int | None) -> None:
        super().__init__(session)
        self._id = follower_id
        self.title = "Edit a follower" if follower_id else "Add a follower"
        old = found(session.character.followers, follower_id) if follower_id else None
        self.name = self.form.add("Name", TextField(old.name if old else ""))
        self.role = self.form.add(
            "Role", TextField(old.role if old else "", "Porter, mule, guide…")
        )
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

    def finish(self, result: Result) -> None:
        self.session.commands.edit(result)


class NewCounter(Panel):
    title = "Add a counter"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.name = self.form.add("Name", TextField(hint="Torches, arrows, charges…"))
        self.count = self.form.add("Count", Stepper("Count", 0, MOST_QUANTITY, 1, sums=True))
        self.setFocusProxy(self.name)

    def plan(self) -> Plan:
        name, count = self.name.value, self.count.value
        return Plan(
            lambda _: edits.add_counter(self.session.character, name, count), "Add", preview=False
        )
