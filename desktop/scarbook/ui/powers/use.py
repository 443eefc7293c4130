"""Using a trait or an item."""

from collections.abc import Callable

from scarbook.rules import fight
from scarbook.rules.character import C, Character
from scarbook.rules.dice import Dice
from scarbook.rules.fight_powers import harms, use_in_fight
from scarbook.rules.games import game_of
from scarbook.rules.limits import MOST_FOES
from scarbook.rules.party import Party
from scarbook.rules.power_text import power_words
from scarbook.rules.text import capitalised
from scarbook.rules.using import Use, helps, use_power
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.caught import Caught
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.fight import in_a_fight, scene_of
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick
from scarbook.ui.widgets.text import explain


class UsePanel(Panel[C]):
    """`use` spends the charge or potion of the character that it is given, or refuses."""

    topic = "Traits"

    def __init__(
        self, session: Session[C], use: Callable[[C], Use[C]], who: str = "", target: str = ""
    ) -> None:
        """`who` is the user, if that is not the selected character. `target` is a foe."""
        super().__init__(session)
        self._who, self._wanted = who, target
        self._use: Callable[[C], Use[C]] = use
        name = use(self._user).name
        self.title = f"{self._user.name} uses {name}" if who else name
        self.friend = self.form.add("On", Pick[str]())
        self.foe = self.form.add("Target", Pick[str]())
        self.caught = self.form.add_under("At", Caught())
        self._counted = 0
        self.menacing = self.form.add_number("Menacing foes", 0, MOST_FOES)
        explain(self.menacing, "The opening costs 1 nerve for each menacing foe in reach.")
        self.ticks = self.form.add_bare(Ticks())

    @property
    def _user(self) -> C:
        return self.session.documents.load(self._who) if self._who else self.session.character

    def _friends(self) -> list[C]:
        user = self._user
        members = self.session.selection.members() if user.party else ()
        return [member for member in members if member.id != user.id]

    def aim(self, foe: str) -> bool:
        """Take a foe picked on the board as a target, if this has one."""
        if self.caught.isVisible():
            self.caught.tick({*self.caught.value} ^ {foe})
        elif self.foe.isVisible():
            self.foe.value = foe
        else:
            return False
        return True

    def refresh(self) -> None:
        character = self._user
        power = self._use(character).power
        friends = self._friends() if helps(power) else []
        self.friend.offer([(each.id, _named(each)) for each in (character, *friends)])
        self.form.reveal(self.friend, bool(friends))
        self.form.reveal(self.menacing, bool(power.cost and power.cost.opening))
        foes = []
        if in_a_fight(self.session):
            board, scene = game_of(character).fight(), scene_of(self.session, Party)
            on = self._wanted or fight.next_target(scene.party, character.id)
            foes = sorted(fight.standing(scene.party.foes), key=lambda foe: foe.key != on)
            if (menacing := len(board.menacing(scene, character))) != self._counted:
                self._counted = self.menacing.value = menacing
        targets = [(foe.key, foe.name) for foe in foes if harms(power)]
        # As with a spell, one that a save halves starts at every foe, unless one was picked.
        one, several = (
            ([], targets) if power.amount and power.amount.half_on_save else (targets, [])
        )
        self.foe.offer([*one, ("", "No foe")])
        self.caught.offer(
            several, [self._wanted] if self._wanted in dict(several) else dict(several)
        )
        self.form.reveal(self.foe, bool(one))
        self.form.reveal(self.caught, bool(several))

    def plan(self) -> Plan:
        character = self._user
        rules, power = game_of(character).powers, self._use(character).power
        odds: tuple[Odds, ...] = ()
        if check := power.check:
            character = self.ticks.on(character, rules.check_targets(check), (check.skill,))
            chance = rules.chance(character, check)
            odds = (Odds(chance.label, chance.chance, why=chance.why),)
        use, menacing = self._use(character), self.menacing.value
        friend = next((each for each in self._friends() if each.id == self.friend.value), None)
        words = power_words(power, rules)
        board = game_of(character).fight() if in_a_fight(self.session) else None

        def rule(dice: Dice) -> object:
            if board is None:
                return use_power(use, rules, dice, friend, menacing)
            scene = scene_of(self.session, Party)
            keys = (self.foe.value, *self.caught.value)
            foes = [each for each in scene.party.foes if each.key in keys]
            return use_in_fight(
                scene, board, use, rules, dice, friend=friend, targets=foes, menacing=menacing
            )

        return Plan(
            rule,
            "Use",
            odds,
            (f"{capitalised(words)}.",) if words else (),
        )


def _named(character: Character) -> str:
    summary = game_of(character).summary(character)
    return f"{character.name}, {summary.current} of {summary.maximum}"
