"""The card at the top of a fallen character's page."""

from scarbook.rules.death import has_kit
from scarbook.rules.sheet import grave_words
from scarbook.rules.text import listed
from scarbook.ui.panels.lazy import death_panel
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Card, column
from scarbook.ui.widgets.text import Prose


class GraveCard(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.words, self.left = Prose(), Prose(role="muted")
        rest = Button("Lay to rest…", lambda: session.open(death_panel), "link")
        column(Card("Fallen", self.words, self.left, aside=(rest,)), on=self)

    def refresh(self) -> None:
        fallen = self.session.character
        lines = [f"{what}: {words}" for what, words in grave_words(fallen)]
        offers = (
            ("give a cause", not fallen.grave.cause),
            ("write an epitaph", not fallen.grave.epitaph),
            ("hand the kit on", has_kit(fallen)),
            ("name an heir", not (fallen.grave.heir or fallen.is_hireling)),
        )
        left = [words for words, still in offers if still]
        self.words.setText("\n".join(lines))
        self.words.setVisible(bool(lines))
        self.left.setText(f"You can still {listed(left, 'or')}.")
        self.left.setVisible(bool(left))
