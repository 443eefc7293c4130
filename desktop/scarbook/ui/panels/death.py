"""The panel for a death. All of it may be left for later."""

from scarbook.roster.commits import Result
from scarbook.rules import death
from scarbook.rules.character import Character
from scarbook.rules.hirelings import Household
from scarbook.rules.outcome import plain
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.households import household_of
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick, TextField, Tick

_NO_ONE, _NEW = "", "*new"


class LayToRest(Panel):
    topic = "A death"
    grows = True

    def __init__(self, session: Session, fallen_id: str) -> None:
        super().__init__(session)
        self._id = fallen_id
        fallen = self._household().head
        self.title = f"Lay {fallen.name} to rest"
        self.cause = self.form.add("Cause", TextField(fallen.grave.cause, "Such as a pit trap…"))
        self.epitaph = self.form.add("Epitaph", TextField(fallen.grave.epitaph, "A few last words"))
        self.loot = self.form.add_bare(Tick("Move the kit to the loot"))
        self.heir: Pick[str] = self.form.add("Heir", Pick([(_NO_ONE, "No one yet")]))
        self.setFocusProxy(self.cause)

    def _household(self) -> Household[Character]:
        return household_of(self.session, self.session.documents.load(self._id))

    def refresh(self) -> None:
        household = self._household()
        fallen, heirs = household.head, [(_NO_ONE, "No one yet")]
        if not (fallen.is_hireling or fallen.grave.heir):
            heirs.append((_NEW, "Make a new character…"))
            heirs += ((each.id, f"Promote {each.name}") for each in death.possible_heirs(household))
        self.heir.offer(heirs)
        self.form.reveal(self.heir, len(heirs) > 1)
        self.form.reveal(self.loot, death.has_kit(fallen))

    def plan(self) -> Plan:
        household, chosen = self._household(), self.heir.value
        words = (self.cause.value, self.epitaph.value)
        loot = self.loot.value and death.has_kit(household.head)
        heir = None if chosen in (_NO_ONE, _NEW) else death.promoted(household, chosen)
        grave = household.head.grave
        effects = death.lay_to_rest(household, grave.cause, grave.epitaph, loot=loot, heir=heir)
        return Plan(
            lambda _: death.lay_to_rest(household, *words, loot=loot, heir=heir),
            "Done, and make the heir" if chosen == _NEW else "Done",
            notes=tuple(map(plain, effects.outcomes[0].lines)),
            preview=False,
        )

    def finish(self, result: Result) -> None:
        session, fallen_id, wants_heir = self.session, self._id, self.heir.value == _NEW
        session.commands.edit(result)
        if wants_heir:
            session.selection.create(heir_to=fallen_id)
