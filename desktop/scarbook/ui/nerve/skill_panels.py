"""Training and correcting a skill, and ending the adventure."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from scarbook.rules.lists import found
from scarbook.rules.names import same_name
from scarbook.rules.nerve import skills
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.items import MOST_POINTS
from scarbook.rules.text import listed
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.nerve.skill_options import improvement
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.party_actions import as_party_action, taking_part
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import TextField, Tick
from scarbook.ui.widgets.table import Table

_COLUMNS = (Column("Used skill", 1), Column("Rank", right=True), Column("To improve", right=True))
_NOTES = ("Back in safety, up to three used skills may improve. Then a new adventure starts.",)


class Train(Panel[NerveCharacter]):
    title = "Train a skill"
    topic = "Skills"

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        names = skills.trainable(session.character)
        self.name = self.form.add(
            "Skill", TextField(hint="Any name: Climbing, Sword…", suggestions=names)
        )
        self.setFocusProxy(self.name)

    def plan(self) -> Plan:
        return Plan(lambda _: skills.train_all(self.session.character, self.name.value), "Train")


class EditSkill(Panel[NerveCharacter]):
    title = "Correct a skill"
    topic = "Skills"
    is_edit = True

    def __init__(self, session: Session[NerveCharacter], skill_id: int) -> None:
        super().__init__(session)
        self._id, skill = skill_id, found(session.character.skills, skill_id)
        self.name = self.form.add("Name", TextField(skill.name))
        self.rank = self.form.add_number("Rank", 0, MOST_POINTS, skill.rank)
        self._weapons = skills.weapon_names(session.character, skill)
        counts = f"It still counts as {listed(self._weapons)}"
        self.same_weapons = self.form.add_bare(Tick(counts, True))
        self.setFocusProxy(self.name)

    def refresh(self) -> None:
        renamed = any(not same_name(old, self.name.value) for old in self._weapons)
        self.form.reveal(self.same_weapons, renamed)

    def plan(self) -> Plan:
        wanted, same = (self._id, self.rank.value, self.name.value), self.same_weapons.value
        return Plan(
            lambda _: skills.correct_skill(self.session.character, *wanted, same_weapons=same),
            "Correct",
        )


class Picks(Table):
    """Used skills to tick. The likeliest are ticked until the player picks."""

    changed = Signal()

    def __init__(self) -> None:
        empty = "No skill was used. Tick Used on the sheet for any that was."
        super().__init__("Skills to improve", _COLUMNS, empty, tall=12)
        self._by_hand: dict[str, set[int]] = {}
        self._members: dict[str, NerveCharacter] = {}
        self.rows.on_edit = self._tick

    def of(self, character: NerveCharacter) -> list[int]:
        picked = self._by_hand.get(character.id, skills.best_picks(character))
        return [s.id for s in skills.in_order(character) if s.used and s.id in picked]

    def offer(self, members: Sequence[NerveCharacter], *, named: bool) -> None:
        self._members = {member.id: member for member in members}
        rows: list[Row] = []
        for member in members:
            own = self._rows(member)
            heading = Cell(member.name, "strong"), Cell(), Cell("" if own else "none used", "muted")
            rows += [Row(member.id, heading, own)] if named else own
        self.show_rows(rows)

    def _rows(self, member: NerveCharacter) -> tuple[Row, ...]:
        picked = self.of(member)
        return tuple(
            Row(
                (member.id, skill.id),
                (
                    Cell(skill.name, ticked=skill.id in picked),
                    Cell(str(skill.rank)),
                    improvement(skill),
                ),
            )
            for skill in skills.in_order(member)
            if skill.used
        )

    def _tick(self, key: tuple[str, int], column: int, on: bool) -> None:
        member_id, skill_id = key
        self._by_hand[member_id] = set(self.of(self._members[member_id])) ^ {skill_id}
        self.changed.emit()


class EndAdventure(Panel[NerveCharacter]):
    title = "End adventure"
    topic = "Skills"

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        self.picks = self.form.add_bare(Picks())

    def refresh(self) -> None:
        self.picks.offer([self.session.character], named=False)

    def plan(self) -> Plan:
        character = self.session.character
        picked = self.picks.of(character)
        return Plan(
            lambda dice: skills.end_adventure(character, picked, dice),
            "End adventure",
            notes=_NOTES,
            preview=False,
        )


class EndPartyAdventure(EndAdventure):
    def __init__(self, session: Session[NerveCharacter]) -> None:
        taking_part(session)  # With no one, it refuses to open.
        super().__init__(session)

    def refresh(self) -> None:
        self.picks.offer(self.session.selection.members(), named=True)

    def plan(self) -> Plan:
        picks = [(member, self.picks.of(member)) for member in taking_part(self.session)]
        return Plan(
            lambda dice: as_party_action(self.session, skills.end_party_adventure(picks, dice)),
            "End it for everyone",
            notes=_NOTES,
            preview=False,
        )
