"""Defend in a crowd: the foe's roll against the character's obstacle, and then the hit."""

from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.checks import chance_of, span
from scarbook.rules.nerve.defending import defence_risks, defend, striking_faces
from scarbook.rules.nerve.powers import DEFENDING, HURT
from scarbook.ui.nerve.foe_fields import FoeFields, unusual
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.session import Session


class DefendPanel(Panel[NerveCharacter]):
    title = "Defend in a crowd"
    topic = "In a crowd"
    stays_open = True

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        self.foe = foe = FoeFields(self)
        self.form.add("Foe", foe.name)
        self.form.add("Their total", foe.total)
        self.form.add("Their weapon", foe.arms)
        self.ticks = self.form.add_bare(Ticks())
        more = self.form.fold("Size, close press and more")
        more.add("Their size", foe.size)
        more.add_bare(foe.press)
        foe.add_blow(more)

    def plan(self) -> Plan:
        character, foe, injured = self.session.character, self.foe.read(), self.foe.injured.value
        character = self.ticks.on(character, (*DEFENDING, *HURT, injured or foe.attacks))
        faces, risks = striking_faces(character, foe), defence_risks(character, foe, injured)
        odds: tuple[Odds, ...] = ()
        if faces is not None and risks is not None:
            words = f"Their d20 hits on {span(faces)}" if faces else "No face of theirs can hit"
            odds = (
                Odds(words, chance_of(faces), "harm"),
                Odds("You end up injured", risks.injury, "harm"),
                Odds("You end up scarred", risks.scar, "plain"),
            )
        return Plan(
            lambda dice: defend(character, foe, injured, dice), odds=odds, notes=unusual(foe)
        )
