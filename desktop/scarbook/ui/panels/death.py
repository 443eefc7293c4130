"""The panel for a death. All of it may be left for later."""

from functools import partial

from scarbook.roster.chronicle import Chronicle
from scarbook.roster.commits import Result
from scarbook.roster.stories import last_foes
from scarbook.rules import death
from scarbook.rules.character import Character
from scarbook.rules.hirelings import Household
from scarbook.rules.limits import NAME_LENGTH
from scarbook.rules.outcome import plain
from scarbook.rules.text import shortened
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.households import household_of
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick, TextField, Tick

_NO_ONE, _NEW = "", "*new"
BEQUEATH = Key[bool]("the heir who is being made gets the kit")


class LayToRest(Panel):
    topic = "A death"
    grows = True

    def __init__(self, session: Session, fallen_id: str) -> None:
        super().__init__(session)
        self._id = fallen_id
        fallen = self._household().head
        self.title = f"Lay {fallen.name} to rest"
        cause = fallen.grave.cause or self._likely_cause()
        self.cause = self.form.add("Cause", TextField(cause, "Such as a pit trap…"))
        self.epitaph = self.form.add("Epitaph", TextField(fallen.grave.epitaph, "A few last words"))
        self.loot = self.form.add_bare(Tick("Move the kit to the loot"))
        self.heir: Pick[str] = self.form.add("Heir", Pick([(_NO_ONE, "No one yet")]))
        self.bequeath = self.form.add_bare(Tick("Give the kit to the heir"))
        self.loot.changed.connect(lambda: _exclude(self.loot, self.bequeath))
        self.bequeath.changed.connect(lambda: _exclude(self.bequeath, self.loot))
        self.setFocusProxy(self.cause)

    def _likely_cause(self) -> str:
        foes = last_foes(Chronicle.of(self.session.roster, self._id), self._id)
        return shortened(f"Fell fighting {foes}", NAME_LENGTH) if foes else ""

    def _named_heir(self, fallen: Character) -> Character | None:
        players = self.session.parties.players(fallen.game)
        namesakes = (each.id for each in players if each.name == fallen.grave.heir)
        return death.named_heir(fallen, map(self.session.documents.load, namesakes))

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
        has_heir = self.heir.value != _NO_ONE or self._named_heir(fallen) is not None
        self.form.reveal(self.bequeath, has_heir and death.has_kit(fallen))

    def plan(self) -> Plan:
        household, chosen = self._household(), self.heir.value
        words = (self.cause.value, self.epitaph.value)
        loot = self.loot.value and death.has_kit(household.head)
        heir = None if chosen in (_NO_ONE, _NEW) else death.promoted(household, chosen)
        kit_to = None
        if self.bequeath.value and death.has_kit(household.head):
            kit_to = heir.character if heir else self._named_heir(household.head)
        rest = partial(death.lay_to_rest, household, loot=loot, heir=heir, kit_to=kit_to)
        effects = rest(household.head.grave.cause, household.head.grave.epitaph)
        return Plan(
            lambda _: rest(*words),
            "Done, and make the heir" if chosen == _NEW else "Done",
            notes=tuple(map(plain, effects.outcomes[0].lines)),
            preview=False,
        )

    def finish(self, result: Result) -> None:
        session, fallen_id, wants_heir = self.session, self._id, self.heir.value == _NEW
        session.memory[BEQUEATH] = self.bequeath.value
        session.commands.edit(result)
        if wants_heir:
            session.selection.create(heir_to=fallen_id)


def _exclude(ticked: Tick, other: Tick) -> None:
    if ticked.value:
        other.value = False
