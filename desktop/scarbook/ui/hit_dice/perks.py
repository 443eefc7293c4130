"""The party's perk draft, and perks by hand."""

from scarbook.rules.hit_dice import perks
from scarbook.rules.hit_dice.character import HitDiceCharacter, PerkName
from scarbook.rules.hit_dice.levels import BOONS
from scarbook.rules.text import shortened
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.panels.party import Who
from scarbook.ui.session.party_actions import as_party_action, taking_part
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, Pick, Tick


class Draft(Panel[HitDiceCharacter]):
    title = "Perk draft"
    topic = "Party perks"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        ticked = {member.id for member in taking_part(session)}
        listings = sorted(
            session.parties.players(session.selection.game_id),
            key=lambda listing: listing.id not in ticked,
        )
        self.who = self.form.add_under("Who is in the draft?", Who(listings, ticked))
        home = session.selection.home_party
        self._companions = [
            (each.name, self.form.add_bare(Tick(f"{shortened(each.name, 20)}, on paper", True)))
            for each in (home.companions if home else ())
        ]

    def plan(self) -> Plan:
        party = [self.session.documents.load(each) for each in self.who.value]
        on_paper = [name for name, tick in self._companions if tick.value]
        legend = ", ".join(
            f"{rule.face}\N{NO-BREAK SPACE}{rule.title}" for rule in perks.PERKS.values()
        )
        notes = ("One d6 each, and one more.", f"{legend}.")
        return Plan(
            lambda dice: as_party_action(self.session, perks.draft(party, dice, on_paper)),
            notes=notes,
        )


class AddPerk(Panel[HitDiceCharacter]):
    title = "Add a perk"
    topic = "Party perks"

    def __init__(self, session: Session[HitDiceCharacter], name: PerkName | None = None) -> None:
        super().__init__(session)
        options = [(key, f"{rule.face}  {rule.title}") for key, rule in perks.PERKS.items()]
        first_free = next((key for key in perks.PERKS if not session.character.perk(key)), None)
        self.perk = self.form.add("Perk", Pick(options, name or first_free))
        self.boon = self.form.add_under("While lawful", Chips(list(BOONS.items())))
        self.setFocusProxy(self.perk)

    def refresh(self) -> None:
        self.form.reveal(self.boon, self.perk.value == "blessed")

    def plan(self) -> Plan:
        name, boon = self.perk.value, self.boon.value
        return Plan(lambda _: perks.add_perk(self.session.character, name, boon), "Take the perk")
