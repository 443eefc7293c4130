"""The foes' attacks in a fight: one of them, or all who have yet to act."""

from collections.abc import Sequence

from scarbook.rules import fight
from scarbook.rules.nerve import attacks, exchanges, melee
from scarbook.rules.nerve.attacks import Manner
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.checks import chance_of, span, winning_faces
from scarbook.rules.nerve.defence import melee_weapon
from scarbook.rules.nerve.defending import striking_faces
from scarbook.rules.nerve.exchanges import Tactics
from scarbook.rules.nerve.foe_numbers import opponent, total_of
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.fray import with_news
from scarbook.rules.nerve.melee import NerveScene
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.rules.nerve.powers import DEFENDING, HURT, attack_targets
from scarbook.rules.outcome import Line
from scarbook.rules.text import counted
from scarbook.ui.nerve.attack_panel import attack_odds, skills_with
from scarbook.ui.nerve.fight_attack import PressTick, foe_options
from scarbook.ui.nerve.foe_fields import where_injured
from scarbook.ui.nerve.unknowns import Unknowns
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.party_ticks import PartyTicks
from scarbook.ui.session.fight import scene_of
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick

Pairs = Sequence[tuple[NerveFoe, str]]

_MOST_ODDS = 6
_MANNERS: list[tuple[Manner | None, str]] = [
    (None, "As they stand"),
    ("duel", "One on one"),
    ("crowd", "In a crowd"),
]


class _FoesPanel(Panel[NerveCharacter]):
    topic = "The foes' turn"

    def add_fields(self) -> None:
        self.unknowns = self.form.add_bare(Unknowns(self.session))
        self.ticks = self.form.add_bare(PartyTicks())
        more = self.form.fold("One on one, close press and more")
        self.manner = more.add("They fight", Pick(_MANNERS))
        self.press = more.add_bare(PressTick(self.scene))
        self.injured = more.add("Injury goes on", where_injured())

    @property
    def scene(self) -> NerveScene:
        return scene_of(self.session, NerveParty)

    def prepared(self, pairs: Pairs) -> tuple[NerveScene, Tactics, list[Line]]:
        """The scene with all that the form says. It asks for what is unknown."""
        stored = exchanges.lined_up(self.press.on(self.scene), pairs)
        scene, news = self.unknowns.told(stored, (foe for foe, _ in pairs))
        skills = {c.id: skills_with(self.session, c, melee_weapon(c)) for c in scene.members}
        tactics = Tactics(self.manner.value, skills, self.injured.value)
        told = [(fight.foe_of(scene.party.foes, foe.key), target) for foe, target in pairs]
        self.unknowns.ask(
            (old, exchanges.needs_of(scene, foe, target, tactics))
            for (old, _), (foe, target) in zip(pairs, told, strict=True)
        )
        rolls: dict[str, set[str]] = {}
        for foe, target in told:
            if character := scene.member(target):
                named = rolls.setdefault(target, {*DEFENDING, *HURT})
                named.add(tactics.injured or foe.attacks)
                manner = exchanges.manner_of(scene, foe, target, tactics)
                if manner == "duel" or melee.head_start(scene, character, foe):
                    named |= {
                        *attack_targets(exchanges.answer(scene, character, foe, manner, tactics))
                    }
        scene = self.ticks.on(scene, rolls, skills)
        return scene, tactics, news


def _odds(scene: NerveScene, who: str, target: str, tactics: Tactics) -> tuple[Odds, ...]:
    """The chance that this foe's blow lands, as things stand, if its total is known."""
    foe, character = fight.foe_of(scene.party.foes, who), scene.member(target)
    striking, name = opponent(foe, press=scene.party.press), scene.name_of(target)
    if character and exchanges.manner_of(scene, foe, target, tactics) == "duel":
        duel = exchanges.answer(scene, character, foe, "duel", tactics)
        odds, total = attacks.attack_odds(character, duel), attacks.foe_total(duel)
        words = f"{foe.name} beats {name}, one on one"
        return (Odds(words, odds.lose, "harm", total.why),) if odds and total else ()
    if (total := striking.total_with()) is None:
        return ()
    if character is None:
        faces, words = winning_faces(total.value), f"makes its total against {name}"
    else:
        faces = striking_faces(character, striking) or range(0)
        words = f"hits {name} on {span(faces)}" if faces else f"cannot hit {name}"
    return (Odds(f"{foe.name} {words}", chance_of(faces), "harm", total.why),)


class FoeAttack(_FoesPanel):
    stays_open = True

    def __init__(self, session: Session[NerveCharacter], target: str, who: str = "") -> None:
        super().__init__(session)
        self._target, who = target, who or fight.next_target(self.scene.party, target)
        self.foe = self.form.add("Attacker", Pick(foe_options(self.scene, who), who))
        self.add_fields()

    def refresh(self) -> None:
        scene = self.scene
        self.foe.offer(foe_options(scene, self.foe.value))
        names = scene.name_of(self.foe.value) or "A foe", scene.name_of(self._target)
        self.title = "{} attacks {}".format(*names)

    def plan(self) -> Plan:
        who, target = self.foe.value, self._target
        scene, tactics, news = self.prepared(
            [(fight.standing_foe(self.scene.party.foes, who), target)]
        )
        foe, character = fight.foe_of(scene.party.foes, who), scene.member(target)
        odds = _odds(scene, who, target, tactics)
        if character and exchanges.manner_of(scene, foe, target, tactics) == "duel":
            odds = attack_odds(character, exchanges.answer(scene, character, foe, "duel", tactics))
        acted = fight.turn_of(scene.party, who).acted
        return Plan(
            lambda dice: with_news(exchanges.foe_attacks(scene, who, target, tactics, dice), news),
            odds=odds,
            notes=(f"{foe.name} has acted this round.",) * acted,
        )


class FoesAttack(_FoesPanel):
    title = "Foes attack"

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        exchanges.line_up(self.scene)  # With no one to roll for, it refuses to open.
        self.add_fields()

    def plan(self) -> Plan:
        scene, tactics, news = self.prepared(exchanges.line_up(self.scene))
        pairs = exchanges.line_up(scene)  # A weapon that has just been named has its reach.
        first = pairs[:_MOST_ODDS]
        odds = tuple(each for foe, on in first for each in _odds(scene, foe.key, on, tactics))
        more = f" {counted(len(pairs) - len(first), 'more follows', 'more follow')}."
        notes = ["Longest reach first." + more * (len(pairs) > len(first) and bool(odds))]
        if untold := [foe for foe, _ in pairs if total_of(foe) is None]:
            notes.insert(0, f"The referee rolls for {fight.tally(untold)}.")
        return Plan(
            lambda dice: with_news(exchanges.foes_attack(scene, tactics, dice), news),
            odds=odds,
            notes=tuple(notes),
        )
