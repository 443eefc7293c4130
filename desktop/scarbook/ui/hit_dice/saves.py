"""Easy, hard and breath saves, and the save at 0 HD."""

from msgspec.structs import replace

from scarbook.rules.derived import Derived
from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice import saves
from scarbook.rules.hit_dice.chances import EASY, HARD, best_is, best_needs, best_reaches
from scarbook.rules.hit_dice.character import MOST_HD, HitDiceCharacter
from scarbook.rules.hit_dice.powers import SAVING
from scarbook.rules.hit_dice.ratings import save_dice
from scarbook.rules.hit_dice.specials import SaveDue, paralysed_by, paralyses
from scarbook.rules.outcome import Outcome, Tone
from scarbook.rules.purpose import with_purpose
from scarbook.ui.hit_dice import saves_due
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, Stepper, Tick

_FATES: dict[saves.Fate, str] = {
    "unharmed": "Still standing, on 1 HD",
    "wounded": "Wounded, on 1 HD",
    "unconscious": "Unconscious",
    "dead": "Dead",
}


def best_die_odds(dice: Derived, needs: int) -> Odds:
    return Odds(best_needs(dice.value, needs), best_reaches(dice.value, needs), why=dice.why)


def fate_lines(character: HitDiceCharacter) -> tuple[Odds, ...]:
    why = save_dice(character).why
    return tuple(
        Odds(_FATES[fate], chance, "good" if fate == "unharmed" else "harm", why)
        for fate, chance in saves.fate_odds(character).items()
    )


def warned(character: HitDiceCharacter, plan: Plan) -> Plan:
    """One click can kill the wounded, so they are told first."""
    warning = f"Wounded, on {character.hd} HD: a drop to 0 kills, with no save."
    return replace(plan, notes=(warning, *plan.notes)) if character.wounded else plan


class SavePanel(Panel[HitDiceCharacter]):
    topic = "Saves"
    grows = True
    stays_open = True

    def __init__(self, session: Session[HitDiceCharacter], due: SaveDue | None = None) -> None:
        """With none `due` it is the selected character's."""
        super().__init__(session)
        self._due, self.stays_open = due, due is None
        kinds = Chips([(kind, kind.title()) for kind in ("easy", "hard", "breath")])
        kinds = kinds if due else self.remembered(Key("hit-dice save"), kinds)
        self.kind = self.form.add_bare(kinds, "Kind of save")
        damage = self.remembered(Key("hit-dice breath"), Stepper("Damage", 1, MOST_HD, 4))
        self.damage = self.form.add("Damage", damage)
        lasts = bool(due and paralyses(due.against))
        self.paralysis = self.form.add_bare(Tick("If it fails: paralysed, 2d4 turns", lasts))
        self.form.reveal(self.paralysis, lasts)
        self.ticks = self.form.add_bare(Ticks())
        if due is None:
            self.ask_purpose()

    @property
    def _character(self) -> HitDiceCharacter:
        return self.session.documents.load(self._due.who) if self._due else self.session.character

    def finish(self, result: Outcome[HitDiceCharacter]) -> None:
        saves_due.rolled(self.session, result.character.id)
        super().finish(with_purpose(result, self._due.against) if self._due else result)

    @property
    def _at_zero(self) -> bool:
        return saves.owes_save(self._character)

    def refresh(self) -> None:
        self.title = "Save at 0 HD" if self._at_zero else "Save"
        if self._due:
            self.title = f"{self._character.name} saves against {self._due.against}"
        self.form.reveal(self.kind, not self._at_zero)
        self.form.reveal(self.damage, not self._at_zero and self.kind.value == "breath")

    def plan(self) -> Plan:
        character = self.ticks.on(self._character, SAVING)
        if self._at_zero:
            odds = () if character.wounded else fate_lines(character)
            return Plan(lambda dice: saves.save_at_zero(character, dice), "Accept it", odds)
        if self.kind.value == "breath":
            return warned(character, _breath(character, self.damage.value))
        hard = self.kind.value == "hard"
        odds = (best_die_odds(save_dice(character), HARD if hard else EASY),)
        paralysis = self.paralysis.value

        def rule(dice: Dice) -> Outcome[HitDiceCharacter]:
            saved = saves.save(character, hard, dice)
            return paralysed_by(saved, dice) if paralysis and saved.tone != "good" else saved

        return Plan(rule, odds=odds)


def _breath(character: HitDiceCharacter, damage: int) -> Plan:
    character.check_standing()
    count = save_dice(character)
    bands = (
        ("6", 6, best_is(count.value, 6)),
        ("5", 5, best_is(count.value, 5)),
        ("1 to 4", 4, 1 - best_reaches(count.value, EASY)),
    )
    odds = []
    for faces, best, chance in bands:
        left = character.hd - saves.breath_loss(character.hd, damage, best)
        tone: Tone = "good" if best == 6 else "plain" if left else "harm"
        odds.append(Odds(f"Roll {faces}: you have {left} HD left", chance, tone, count.why))
    return Plan(lambda dice: saves.breath_save(character, damage, dice), odds=tuple(odds))
