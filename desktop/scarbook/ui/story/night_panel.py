"""The panel that titles a game night, and takes the player's words about it."""

from scarbook.rules.outcome import Edit, Refusal
from scarbook.rules.party import Party
from scarbook.rules.story.marking import write_about
from scarbook.rules.story.nights import Night, moment, night_at
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.story.nights import chronicle_of
from scarbook.ui.widgets.controls import TextField
from scarbook.ui.widgets.paragraphs import Paragraphs


class NightPanel(Panel):
    def __init__(self, session: Session, night: Night) -> None:
        super().__init__(session)
        self.title, self._night = f"{night.name}, {night.date}", night
        # Closing the panel by mistake must not lose a paragraph.
        self._draft = Key[tuple[str, str] | None](f"{session.selection.current} {night.first}")
        title, words = session.memory.get(self._draft, None) or (night.title, night.words)
        self.name = self.form.add("Title", TextField(title))
        self.words = self.form.add_under(
            "In your words", Paragraphs(words, "What happened, and what comes next.")
        )
        self.form.changed.connect(self._keep)
        self.setFocusProxy(self.name)

    def _keep(self) -> None:
        self.session.memory[self._draft] = self.name.value, self.words.value

    def plan(self) -> Plan:
        chronicle = chronicle_of(self.session)
        night = chronicle and night_at(chronicle.nights, moment(self._night.last))
        if not (chronicle and night):
            raise Refusal("That game night is no longer in the journal.")
        edit = write_about(chronicle.party, night, self.name.value, self.words.value)
        return Plan(lambda _: edit, "Save", notes=("These words open the recap.",))

    def finish(self, result: Edit[Party]) -> None:
        self.session.commands.edit(result)
        self.session.memory[self._draft] = None
