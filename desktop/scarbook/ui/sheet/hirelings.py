"""The cards of the Followers tab for an employer's hirelings, and for a hireling's own service."""

from collections.abc import Callable

from scarbook.rules import edits, hirelings
from scarbook.rules.character import Character
from scarbook.rules.dice import throw
from scarbook.rules.games import game_of
from scarbook.rules.loyalty import loyalty
from scarbook.rules.membership import names_of
from scarbook.rules.outcome import Outcome, PartyOutcome
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.panels.lazy import rename_panel
from scarbook.ui.session.households import employer_of, hirelings_of, household_of
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.lazy import hireling_share_panel, loyalty_panel
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Card, Flow, column
from scarbook.ui.widgets.menus import Choices
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Prose, explain

_COLUMNS = (Column("Name", 3), Column("Condition", 3), Column("Takes", 3), Column("Loyalty"))


def hire(session: Session, follower_id: int | None = None) -> None:
    session.commands.do(
        lambda employer: throw(
            lambda dice: hirelings.hire(household_of(session, employer), dice, follower_id),
            session.chance.randrange,
        )
    )


def change(
    session: Session, hireling_id: str, rule: Callable[[Character], Outcome[Character]]
) -> None:
    def result(_: Character) -> PartyOutcome[Character]:
        hireling = session.documents.load(hireling_id)
        return hirelings.told_to(employer_of(session, hireling), rule(hireling))

    session.commands.do(result)


def rename(session: Session, hireling_id: str, name: str) -> None:
    hireling = session.documents.load(hireling_id)
    renamed = edits.rename(hireling, name, hireling.tagline)
    if renamed.character != hireling:
        session.commands.commit(hirelings.told_to(employer_of(session, hireling), renamed))


def _open_rename(session: Session, hireling_id: str) -> None:
    session.selection.select(hireling_id)
    if session.selection.current == hireling_id:  # An open roll may hold that up.
        session.open(rename_panel)


def _choices(session: Session, hireling_id: str) -> list[tuple[str, Callable[[], object]]]:
    return [
        ("Rename…", lambda: _open_rename(session, hireling_id)),
        ("Check loyalty…", lambda: session.open(loyalty_panel, hireling_id)),
        ("Change the share…", lambda: session.open(hireling_share_panel, hireling_id)),
        ("Make a player's character", lambda: change(session, hireling_id, hirelings.promote)),
        ("Dismiss", lambda: change(session, hireling_id, hirelings.dismiss)),
    ]


class HirelingsCard(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        empty = "No one is hired. A hireling has a sheet, and fights and carries as you do."
        self.table = Table[str]("Hirelings", _COLUMNS, empty)
        self.table.on_open = session.selection.select
        self.table.menu_for = self._menu
        self._serving: list[str] = []
        self.check = Button("Check loyalty…", self._check, "link")
        self.more = Button("Actions…", self.table.open_menu, "link")
        self.apart = Prose(role="muted")
        self.gather = Button("Bring them together", self._gather)
        self.take_on = Button("Hire someone at random", lambda: hire(session), "link")
        parts = (self.table, self.apart, Flow(self.gather))
        column(Card("Hirelings", *parts, aside=(self.more, self.check, self.take_on)), on=self)

    def refresh(self) -> None:
        employer = self.session.character
        everyone = hirelings_of(self.session, employer)
        everyone.sort(key=lambda each: each.standing != "active")
        self.table.show_rows([_row(each, employer) for each in everyone])
        household = household_of(self.session, employer)
        self._serving = [each.id for each in household.hirelings]
        strays = names_of(household.strays)
        self.apart.setText(f"{employer.name} shares no party with {strays}, so no fight or store.")
        self.apart.setVisible(bool(strays))
        self.gather.setVisible(bool(strays))
        self.check.setVisible(bool(self._serving))
        self.take_on.setEnabled(employer.standing == "active")
        self.more.setVisible(bool(everyone))

    def _menu(self, key: str) -> Choices:
        opens: Choices = [("Open their sheet", lambda: self.session.selection.select(key))]
        return [*opens, *(_choices(self.session, key) if key in self._serving else ())]

    def _check(self) -> None:
        chosen = self.table.key
        self.session.open(loyalty_panel, chosen if chosen and chosen in self._serving else "")

    def _gather(self) -> None:
        from scarbook.ui.panels.regrouping import gathered

        self.session.commands.do(lambda employer: gathered(self.session, employer))


def _row(hireling: Character, employer: Character) -> Row:
    name = Cell(hireling.name, why=hireling.name)
    if hireling.standing != "active":
        gone = Cell(hireling.standing.capitalize(), "muted")
        return Row(hireling.id, (name, gone, Cell(), Cell()))
    state = game_of(hireling).summary(hireling).text.partition(" · ")[2]
    score, share = loyalty(hireling, employer), hirelings.share_words(hireling.share)
    cells = (name, Cell(state, why=state), Cell(share), Cell(str(score.value), why=score.why))
    return Row(hireling.id, cells)


class ServiceCard(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.terms, self.buttons = Prose(), Flow()
        self._shown = ""
        column(Card("In service", self.terms, self.buttons), on=self)

    def refresh(self) -> None:
        hireling = self.session.character
        employer = employer_of(self.session, hireling)
        name = hireling.employer_name or "someone"
        whom = employer.name if employer else f"{name}, who is not in this roster,"
        score, share = loyalty(hireling, employer), hirelings.share_words(hireling.share)
        self.terms.setText(f"Hired by {whom} for {share}. Loyalty {score.value}.")
        explain(self.terms, score.why)
        if self._shown != hireling.id:
            self._shown = hireling.id
            self.buttons.clear()
            for words, act in _choices(self.session, hireling.id):
                self.buttons.add(Button(words, act))
        self.buttons.setVisible(hireling.standing == "active")
