"""Start a round with no fight set up: roll for the initiative, or bide."""

from msgspec.structs import replace

from scarbook.rules.amounts import percent
from scarbook.rules.limits import MOST_ADJUSTMENT
from scarbook.rules.nerve import rounds
from scarbook.rules.nerve.attacks import attack_odds
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.checks import BIDING, chance_of, span, winning_faces
from scarbook.rules.nerve.powers import INITIATIVE
from scarbook.rules.nerve.skills import as_now_called
from scarbook.rules.passing import round_passes
from scarbook.ui.nerve.attack_panel import next_attack
from scarbook.ui.nerve.skill_options import skill_options
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button, Several
from scarbook.ui.widgets.layout import boxed, divider, row
from scarbook.ui.widgets.text import Label, Prose


class RoundPanel(Panel[NerveCharacter]):
    title = "Initiative"
    topic = "Combat"
    stays_open = True

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        self.biding = Prose(role="muted")
        bide = Button("Bide", self._bide)
        self.form.add_bare(boxed(row(bide, (self.biding, 1), gap=10)))
        self.form.add_bare(divider())
        self.form.add_bare(Label("Or try for the initiative", "strong"))
        self.skills = self.form.add("Skills", Several[str]())
        self.modifier = self.form.add_number("Modifier", -MOST_ADJUSTMENT, MOST_ADJUSTMENT)
        self.ticks = self.form.add_bare(Ticks())
        self._offer_skills(rounds.initiative_skills(session.character))

    def _bide(self) -> None:
        session = self.session
        session.typing.save()
        session.notices.attempt(
            lambda: session.commands.commit(rounds.a_round_later(session.character, rounds.bide))
        )

    def _offer_skills(self, ticked: tuple[str, ...]) -> None:
        self.skills.offer(skill_options(self.session.character, (rounds.BRAWLING,)), ticked)

    def refresh(self) -> None:
        character = self.session.character
        self._offer_skills(as_now_called(character, self.skills.value))
        attack = next_attack(self.session, character)
        hasty, biding = (
            attack_odds(each, attack)
            for each in (replace(character, round=None), rounds.bide(character).character)
        )
        gain = " to every check and save"
        if hasty and biding:
            odds = f"from {percent(hasty.win)} to {percent(biding.win)}"
            gain = f": your attack on {attack.foe.called} goes {odds}"
        self.biding.setText(f"No interrupting, but +{BIDING}{gain}.")

    def plan(self) -> Plan:
        character, skills, modifier = self.session.character, self.skills.value, self.modifier.value
        character = self.ticks.on(character, INITIATIVE, skills)
        later = round_passes(character).character if character.round else character
        total = rounds.initiative_total(later, skills, modifier)
        faces = winning_faces(total.value)
        words = f"Interrupt a foe on {span(faces)}" if faces else "No face can succeed"
        return Plan(
            lambda dice: rounds.a_round_later(
                character, lambda c: rounds.roll_initiative(c, skills, modifier, dice)
            ),
            odds=(Odds(words, chance_of(faces), why=total.why),),
        )
