"""A character's attack on one of the fight's foes."""

from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.nerve import exchanges, melee
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.foe_numbers import Need
from scarbook.rules.nerve.fray import with_news
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.melee import NerveScene
from scarbook.rules.nerve.opponent import weapon_of
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.rules.outcome import Refusal
from scarbook.ui.nerve.attack_panel import MANNERS, AttackForm, attack_notes, attack_odds
from scarbook.ui.nerve.foe_fields import PRESS, where_injured
from scarbook.ui.nerve.unknowns import Unknowns
from scarbook.ui.panels.base import Plan
from scarbook.ui.powers.lazy import use_trait_panel
from scarbook.ui.session.fight import scene_of
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick, Tick


def foe_options(scene: NerveScene, chosen: str) -> list[tuple[str, str]]:
    """One who falls stays chosen, so that a second click does not strike someone else."""
    foes = (foe for foe in scene.party.foes if not foe.down or foe.key == chosen)
    options = [(foe.key, foe.name + " (down)" * foe.down) for foe in foes]
    return options if chosen in dict(options) else [(chosen, "Pick a foe"), *options]


class PressTick(Tick):
    """It starts as the fight has it, and is kept by the next roll."""

    def __init__(self, scene: NerveScene) -> None:
        super().__init__(PRESS, scene.party.press)

    def on(self, scene: NerveScene) -> NerveScene:
        return replace(scene, party=replace(scene.party, press=self.value))


class FightAttack(AttackForm):
    def __init__(
        self, session: Session[NerveCharacter], who: str, target: str = "", item: Item | None = None
    ) -> None:
        super().__init__(session, item)
        self._who, self._overruled, self._menacing = who, False, -1
        scene = self._scene()
        target = target or fight.next_target(scene.party, who)
        self.target = Pick(foe_options(scene, target), target)
        self.target.changed.connect(self._target_chosen)
        self.manner.changed.connect(self._overrule)
        self.form.add("Target", self.target)
        self.add_weapon()
        self.unknowns = self.form.add_bare(Unknowns(session))
        self.add_the_rest("Skills, close press and more")
        self.press = self.more.add_bare(PressTick(scene))
        self.injured = self.more.add("Injury goes on", where_injured())

    def _scene(self) -> NerveScene:
        return scene_of(self.session, NerveParty)

    @property
    def character(self) -> NerveCharacter:
        if character := self._scene().member(self._who):
            return character
        raise Refusal(fight.GONE)

    def use(self, trait_id: int) -> None:
        self.session.open(use_trait_panel, trait_id, self._who, self.target.value)

    def _target_chosen(self) -> None:
        self._overruled = False

    def _overrule(self) -> None:
        self._overruled = self.manner.value != "missile"

    def refresh(self) -> None:
        scene, character = self._scene(), self.character
        self.target.offer(foe_options(scene, self.target.value))
        super().refresh()
        if (menacing := len(melee.menacing(scene, character))) != self._menacing:
            self._menacing = self.menacing.value = menacing
        foe = fight.foe_of(scene.party.foes, self.target.value)
        self.title = f"{character.name} attacks {foe.name}"
        if not self._overruled and self.manner.value != "missile":
            told, _ = self.unknowns.told(scene, (foe,))
            self.manner.offer(MANNERS, melee.melee_between(told, self._who, foe.key))
        needs: list[Need] = [*exchanges.NEEDS[self.manner.value], "fortitude"]
        if weapon_of(self.weapon.value).crushing:
            needs.append("armour")
        self.unknowns.ask([] if foe.down else [(foe, needs)])
        self.more.reveal(self.injured, self.manner.value == "duel")

    def plan(self) -> Plan:
        who, target, manner = self._who, self.target.value, self.manner.value
        stored = fight.standing_foe(self._scene().party.foes, target)
        scene, news = self.unknowns.told(self.press.on(self._scene()), (stored,))
        foe = fight.foe_of(scene.party.foes, target)
        character, attack = self.attack_on(exchanges.facing(scene, foe, manner), self.injured.value)
        notes = list(attack_notes(character, attack, reach=foe.weapon is not None))
        if manner == "missile" and (menacing := melee.menacing(scene, character)):
            notes.append(f"Menacing: {fight.tally(menacing)}.")
        if melee.has_acted(scene, who):
            notes.append(f"{character.name} has used this round's arm action.")
        scene = scene.with_members((character,))
        return Plan(
            lambda dice: with_news(exchanges.attack_foe(scene, who, target, attack, dice), news),
            odds=attack_odds(character, attack),
            notes=tuple(notes),
        )
