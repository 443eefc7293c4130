"""Using a trait, an item or a spell."""

from collections.abc import Callable

from scarbook.rules.character import C, Character
from scarbook.rules.games import game_of
from scarbook.rules.power_text import power_words
from scarbook.rules.using import Use, helps, use_power
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick, Stepper
from scarbook.ui.widgets.text import explain

_MOST_FOES = 20


class UsePanel(Panel[C]):
    """`use` spends the charge, slot or potion of the character that it is given, or refuses."""

    topic = "Traits"

    def __init__(self, session: Session[C], use: Callable[[C], Use[C]], verb: str = "Use") -> None:
        super().__init__(session)
        self._use: Callable[[C], Use[C]] = use
        self._verb = verb
        self.title = use(session.character).name
        self.friend = self.form.add("On", Pick[str]())
        self.menacing = self.form.add("Menacing foes", Stepper("Menacing foes", 0, _MOST_FOES))
        explain(self.menacing, "The opening costs 1 nerve for each menacing foe in reach.")
        self.ticks = self.form.add_bare(Ticks())

    def _friends(self) -> list[C]:
        user = self.session.character
        members = self.session.selection.members() if user.party else ()
        return [member for member in members if member.id != user.id]

    def refresh(self) -> None:
        character = self.session.character
        power = self._use(character).power
        friends = self._friends() if helps(power) else []
        self.friend.offer([(each.id, _named(each)) for each in (character, *friends)])
        self.form.reveal(self.friend, bool(friends))
        self.form.reveal(self.menacing, bool(power.cost and power.cost.opening))

    def plan(self) -> Plan:
        character = self.session.character
        rules, power = game_of(character).powers, self._use(character).power
        odds: tuple[Odds, ...] = ()
        if check := power.check:
            character = self.ticks.on(character, rules.check_targets(check), (check.skill,))
            chance = rules.chance(character, check)
            odds = (Odds(chance.label, chance.chance, why=chance.why),)
        use, menacing = self._use(character), self.menacing.value
        friend = next((each for each in self._friends() if each.id == self.friend.value), None)
        words = power_words(power, rules)
        return Plan(
            lambda dice: use_power(use, rules, dice, friend, menacing),
            self._verb,
            odds,
            (f"{words[0].upper()}{words[1:]}.",) if words else (),
        )


def _named(character: Character) -> str:
    summary = game_of(character).summary(character)
    return f"{character.name}, {summary.current} of {summary.maximum}"
