"""The New character screen. Each game supplies its own part of it."""

from collections.abc import Callable

from msgspec.structs import replace

from scarbook.roster.change import fresh_id
from scarbook.rules.character import Character
from scarbook.rules.death import name_heir
from scarbook.rules.dice import throw
from scarbook.rules.games import GAMES
from scarbook.rules.membership import arriving
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.text import as_label, as_name
from scarbook.ui.session.households import household_of
from scarbook.ui.session.samples import is_sample
from scarbook.ui.session.session import Session
from scarbook.ui.view import Creation, Pages, View
from scarbook.ui.widgets.controls import Button, Chips, TextField
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import Card, Columns, Flow, boxed, column, row
from scarbook.ui.widgets.text import Label, Prose


class CreationPage(View):
    def __init__(self, session: Session, pages_of: Callable[[str], Pages]) -> None:
        super().__init__(session)
        self._pages_of = pages_of
        self._parts: dict[str, Creation] = {}
        before = session.selection.before_creating
        last = session.roster.listing(before)
        party = "" if last is None else last.name if last.kind == "party" else last.party
        party = "" if is_sample(last) else party  # A newcomer's own character starts afresh.
        self._offered = (last.game if last else "", party)
        self.game: Chips[str] = Chips(
            [(g.id, g.title) for g in GAMES.values()], last.game if last else None
        )
        self.game.setAccessibleName("Game")
        self.game.changed.connect(self.refresh)
        blurbs = (Prose(f"{game.title}: {game.blurb}", "muted") for game in GAMES.values())
        self.title = Label("New character", "title")
        self._who = who = Form()
        self.name = who.add("Name", TextField())
        self.name.returnPressed.connect(self.create_character)
        self.name.textEdited.connect(lambda: session.notices.say(""))
        self.tagline = who.add("Tagline", TextField(hint="A few words, such as Toll guard…"))
        self.party = who.add("Party", TextField(party, "None"))
        self.from_paper = Chips([(False, "Brand new"), (True, "From a paper sheet")])
        who.add_bare(self.from_paper, "Where they come from")
        self.from_paper.changed.connect(self.refresh)
        self._random = Button("Random character", self.create_at_random)
        buttons = Flow(
            Button("Cancel", self.cancel),
            self._random,
            Button("Create", self.create_character, "primary"),
            gap=8,
        )
        self._column = column(
            Columns((self.title, 1), buttons),
            Columns(
                (Card("Which game?", self.game, *blurbs, None), 1), (Card("Who?", who, None), 1)
            ),
            on=self,
        )
        # The paper form is long enough to scroll the first one out of view.
        self._finish = boxed(row(None, Button("Create", self.create_character, "primary")))
        self._column.addWidget(self._finish)
        self.setFocusProxy(self.name)

    def refresh(self) -> None:
        fallen = self.session.roster.characters().get(self.session.selection.heir_to)
        self.title.setText("An heir" if fallen else "New character")
        self._who.reveal(self.party, fallen is None)  # An heir joins the party of the fallen.
        self.game.setEnabled(fallen is None)
        if fallen and self.game.value != fallen.game:
            self.game.value = fallen.game
        game_id = self.game.value
        if game_id not in self._parts:
            self._parts[game_id] = self._pages_of(game_id).creation(self.session)
            self._column.insertWidget(self._column.indexOf(self._finish), self._parts[game_id], 1)
        self._parts[game_id].ask(from_paper=self.from_paper.value)
        self._finish.setVisible(self.from_paper.value)
        self._random.setEnabled(not self.from_paper.value)
        for each, part in self._parts.items():
            part.setVisible(each == game_id)
        if game_id != self._offered[0] and self.party.text() == self._offered[1]:
            self.party.setText("")  # That party plays another game.
            self._offered = ("", "")
        self.party.suggest(self.session.parties.party_names(game_id))

    def cancel(self) -> None:
        self.spent = True
        self.session.selection.go_back_to(self.session.selection.before_creating)

    def create_character(self) -> None:
        self.session.typing.save()
        try:
            name = as_name(self.name.text())
        except Refusal as refusal:
            self.session.notices.refuse(refusal)
            self.name.setFocus()
            return
        part = self._parts[self.game.value]
        self.session.notices.attempt(
            lambda: self.session.commands.ask("New character", part.rule(name), self._add)
        )

    def create_at_random(self) -> None:
        rule = GAMES[self.game.value].random_character
        self.session.notices.attempt(lambda: self._add(throw(rule, self.session.chance.randrange)))

    def _add(self, outcome: Outcome[Character]) -> None:
        """What the player typed wins over what the dice chose."""
        character = replace(
            outcome.character,
            name=as_label(self.name.text()) or outcome.character.name,
            tagline=as_label(self.tagline.text(), "tagline") or outcome.character.tagline,
            party=self.session.parties.party_called(self.game.value, self.party.text()),
        )
        session = self.session
        if session.selection.heir_to in session.roster.characters():
            from scarbook.ui.panels.death import BEQUEATH  # A first launch does without it.

            added = fresh_id()
            heir = replace(outcome, character=replace(character, id=added, party=""))
            fallen = session.documents.load(session.selection.heir_to)
            bequeath = session.memory.get(BEQUEATH, False)
            named = name_heir(household_of(session, fallen), heir, bequeath=bequeath)
            session.commands.commit(named, new=added)
        else:
            if party := session.parties.party_of(character):
                character = arriving(character, session.parties.company(party))
            added = session.roster.add(replace(outcome, character=character))
        self.spent = True
        session.selection.select(added)
