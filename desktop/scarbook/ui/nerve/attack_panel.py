"""Attack: one on one, in a crowd, or with a missile."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject

from scarbook.rules.ammunition import ammunition_notes
from scarbook.rules.amounts import percent, signed
from scarbook.rules.limits import MOST_ADJUSTMENT, MOST_FOES
from scarbook.rules.nerve import attacks
from scarbook.rules.nerve.attacks import Attack, Manner
from scarbook.rules.nerve.catalogue import is_unlisted_gear, no_weapon
from scarbook.rules.nerve.character import Characteristic, NerveCharacter
from scarbook.rules.nerve.checks import rank_terms, span
from scarbook.rules.nerve.defence import as_wielding, weapons_in_hand
from scarbook.rules.nerve.inventory import item_hints
from scarbook.rules.nerve.items import UNARMED, Gear, Item
from scarbook.rules.nerve.opponent import Opponent, as_held, weapon_of
from scarbook.rules.nerve.powers import attack_targets
from scarbook.rules.nerve.shooting import ammunition
from scarbook.rules.nerve.skills import as_now_called
from scarbook.rules.outcome import plain
from scarbook.rules.text import shortened
from scarbook.rules.twins import hinted
from scarbook.ui.nerve.foe_fields import FoeFields, as_last_typed, unusual
from scarbook.ui.nerve.foe_form import CHARACTERISTIC_NAMES
from scarbook.ui.nerve.skill_options import skill_options
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.lazy import use_trait_panel
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button, Chips, Pick, Several
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import Flow
from scarbook.ui.widgets.text import explain

MANNERS: list[tuple[Manner, str]] = [
    ("duel", "One on one"),
    ("crowd", "Crowd"),
    ("missile", "Missile"),
]
_MELEE = Key[Manner]("nerve.melee")


def next_attack(session: Session[NerveCharacter], character: NerveCharacter) -> Attack:
    """The attack that the panel opens with, in the last kind of melee."""
    manner = session.memory.get(_MELEE, "duel")
    attack = attacks.usual_attack(character, as_last_typed(session), manner)
    return replace(attack, skills=skills_with(session, character, attack.item))


def _skills_key(character: NerveCharacter, item: Item) -> Key[tuple[str, ...]]:
    return Key(f"nerve.skills.{character.id}.{item.name}.{weapon_of(item).skill}")


def skills_with(
    session: Session[NerveCharacter], character: NerveCharacter, item: Item
) -> tuple[str, ...]:
    usual = attacks.skills_for(character, item)
    return as_now_called(character, session.memory.get(_skills_key(character, item), usual))


class AttackForm(Panel[NerveCharacter]):
    """The character's side of an attack. A subclass places it, and adds the foe's."""

    title = "Attack"
    topic = "Combat"
    stays_open = True
    grows = True

    def __init__(self, session: Session[NerveCharacter], item: Item | None) -> None:
        """`item` is the weapon to start with, if not the usual one."""
        super().__init__(session)
        self._wanted = item
        self._gear: Gear | None = None
        self._wieldable: Gear = ()
        self.manner, self.weapon, self.skills = Chips(MANNERS), Pick[Item](), Several[str]()
        # Before the form hears of a change, the weapon and the manner are made to suit each other.
        self.manner.changed.connect(self._manner_chosen)
        self.weapon.changed.connect(self._weapon_chosen)
        self.skills.changed.connect(self._skills_chosen)

    @property
    def character(self) -> NerveCharacter:
        return self.session.character

    def add_weapon(self) -> None:
        self.form.add_bare(self.manner, "Kind of attack")
        self.form.add("Weapon", self.weapon)
        self._usable: list[tuple[int, str]] = []
        self._uses = self.form.add_bare(Flow(gap=12))

    def use(self, trait_id: int) -> None:
        self.session.open(use_trait_panel, trait_id)

    def _offer_uses(self, character: NerveCharacter) -> None:
        usable = [(trait.id, trait.name) for trait in character.traits if trait.power.usable]
        if usable != self._usable:
            self._usable = usable
            self._uses.clear()
            for key, name in usable:
                self._uses.add(Button(f"Use {shortened(name, 24)}", partial(self.use, key), "link"))
        self.form.reveal(self._uses, bool(usable))

    def add_the_rest(self, fold: str) -> None:
        self.menacing = self.form.add_number("Menacing foes", 0, MOST_FOES)
        explain(self.menacing, "The shot costs 1 nerve for each menacing foe in reach.")
        self.ticks = self.form.add_bare(Ticks())
        # Skills may show while the rest is folded. Under the link, they never move it.
        self._fold = self.form.fold(fold)
        self.form.add("Skills", self.skills)
        self.more = self.form.add_bare(Form())
        self.characteristic = self.more.add(
            "Attack with", Pick[Characteristic | None]([(None, "The usual"), *CHARACTERISTIC_NAMES])
        )
        self.modifier = self.more.add_number("Modifier", -MOST_ADJUSTMENT, MOST_ADJUSTMENT)
        self._fold.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._follow_fold()
        return False

    def _follow_fold(self) -> None:
        """Skills stay out when another may be meant: Archery is not named after a bow."""
        character = self.character
        own = rank_terms(character, attacks.skills_for(character, self.weapon.value))
        in_doubt = not any(term.amount for term in own) and any(s.rank for s in character.skills)
        unfolded = not self._fold.isHidden()
        self.form.reveal(self.skills, unfolded or in_doubt)
        self.form.reveal(self.more, unfolded)

    def _manner_chosen(self) -> None:
        manner, item = self.manner.value, self.weapon.value
        shooting = manner == "missile"
        if not shooting:
            self.session.memory[_MELEE] = manner
        if weapon_of(item).missile != shooting:
            suited = (each for each in self._wieldable if weapon_of(each).missile == shooting)
            self._offer(next(suited, item))

    def _weapon_chosen(self) -> None:
        if weapon_of(self.weapon.value).missile:
            self.manner.offer(MANNERS, "missile")
        elif self.manner.value == "missile" and self.weapon.value == UNARMED:
            self.manner.offer(MANNERS, self.session.memory.get(_MELEE, "duel"))

    def _skills_chosen(self) -> None:
        self.session.memory[_skills_key(self.character, self.weapon.value)] = self.skills.value

    def _offer(self, chosen: Item) -> None:
        gear, near = self.character.gear, {i.id for i in self._wieldable if i != UNARMED}
        hints = item_hints(gear, tuple(item for item in gear if item.id in near))

        def words(item: Item) -> str:
            if item == UNARMED:
                return item.name
            named = replace(item, name=hinted(item.name, hints.get(item.id, "")))
            return f"{as_held(named)}{' (draw)' * (item.place != 'hand')}"

        options = [(item, words(item)) for item in self._wieldable]
        self.weapon.offer(options, chosen)

    def _rearm(self, character: NerveCharacter) -> None:
        """Stay with the chosen weapon while it is in hand. Otherwise take the usual one."""
        chosen = self.weapon.value.id if self._wieldable else None
        self._gear, self._wieldable = character.gear, attacks.wieldable(character)
        if kept := next((item for item in weapons_in_hand(character) if item.id == chosen), None):
            self._offer(kept)
        else:
            usual = next_attack(self.session, character)
            self._offer(usual.item)
            self.manner.offer(MANNERS, usual.manner)
        if self._wanted and self._wanted in self._wieldable:
            self._offer(self._wanted)
            if not weapon_of(self._wanted).missile:
                self.manner.offer(MANNERS, self.session.memory.get(_MELEE, "duel"))
            self._weapon_chosen()
        self._wanted = None

    def refresh(self) -> None:
        character = self.character
        if character.gear != self._gear:
            self._rearm(character)
        self._offer_uses(character)
        item = self.weapon.value
        offered = skill_options(character, attacks.skills_for(character, item))
        self.skills.offer(offered, skills_with(self.session, character, item))
        self._follow_fold()
        self.form.reveal(self.menacing, self.manner.value == "missile")

    def attack_on(
        self, foe: Opponent, injured: Characteristic | None
    ) -> tuple[NerveCharacter, Attack]:
        """The character with what is ticked, and the attack as the form has it."""
        character, manner = self.character, self.manner.value
        attack = Attack(
            self.weapon.value,
            foe,
            manner,
            self.skills.value,
            self.characteristic.value,
            self.modifier.value,
            injured,
            self.menacing.value if manner == "missile" else 0,
        )
        armed = as_wielding(character, attack.item)
        return self.ticks.on(character, attack_targets(attack), attack.skills, armed=armed), attack


class AttackPanel(AttackForm):
    """With no fight set up, the foe is described here."""

    def __init__(self, session: Session[NerveCharacter], item: Item | None = None) -> None:
        super().__init__(session, item)
        self.foe = foe = FoeFields(self)
        self.add_weapon()
        self.form.add("Their total", foe.total)
        self.form.add("Their obstacle", foe.obstacle)
        self.form.add("Their weapon", foe.arms)
        self.form.add_bare(foe.armoured)
        self.add_the_rest("Name, size, close press and more")
        self.more.add("Foe", foe.name)
        self.more.add("Their size", foe.size)
        self.more.add_bare(foe.press)
        self.more.add("Their reach", foe.reach)
        foe.add_blow(self.more)

    def refresh(self) -> None:
        super().refresh()
        manner, foe = self.manner.value, self.foe
        self.title = f"Attack {foe.name.value}".strip()
        self.form.reveal(foe.total, manner == "duel")
        self.form.reveal(foe.obstacle, manner != "duel")
        self.form.reveal(foe.arms, manner != "missile")
        self.form.reveal(foe.armoured, weapon_of(self.weapon.value).crushing)
        for control in (foe.press, foe.reach):
            self.more.reveal(control, manner != "missile")
        for choice in (foe.blow, foe.attacks, foe.unphysical, foe.injured):
            self.more.reveal(choice, manner == "duel")

    def plan(self) -> Plan:
        character, attack = self.attack_on(self.foe.read(), self.foe.injured.value)
        return Plan(
            lambda dice: attacks.make_attack(character, attack, dice),
            odds=attack_odds(character, attack),
            notes=tuple(attack_notes(character, attack)),
        )


def _blow(grade: str, damage: str | None, modifier: int) -> str:
    return f"{grade} {damage or 'harm'}{f' {signed(modifier)}' if modifier else ''}"


def attack_odds(character: NerveCharacter, attack: Attack) -> tuple[Odds, ...]:
    odds, why = attacks.attack_odds(character, attack), attacks.attack_total(character, attack).why
    if odds is None:
        return ()
    extra = attack.damage_modifier + sum(
        term.amount for term in attacks.damage_effects(character, attack)
    )
    ours = _blow(attack.grade, weapon_of(attack.item).damage, extra)
    if attack.manner != "duel" or (their_total := attacks.foe_total(attack)) is None:
        faces = attacks.hitting_faces(character, attack)
        words = f"Hit on {span(faces)}: {ours}" if faces else "No face can hit"
        return (Odds(words, odds.win, why=why),)
    hit = attack.foe.hit_on(character)
    theirs = _blow(str(hit.damage), hit.type, hit.modifier)
    return (
        Odds(f"Win, and deal {ours}", odds.win, why=why),
        Odds(f"Lose, and take {theirs}", odds.lose, "harm", their_total.why),
        Odds("Draw", odds.draw, "plain"),
    )


def attack_notes(character: NerveCharacter, attack: Attack, reach: bool = True) -> Iterator[str]:
    """`reach` is whether the foe's is known."""
    yield from unusual(attack.foe)
    if attack.item == UNARMED:
        held = (item for item in character.gear if item.place == "hand")
        yield from (no_weapon(item.name) for item in held if is_unlisted_gear(item))
    _, put_away = attacks.wielding(character, attack.item)
    yield from map(plain, put_away)
    if attack.manner == "duel":
        if attack.foe.total is not None:  # Otherwise the player's die comes first, and says so.
            yield f"{attacks.attack_total(character, attack).why}."
    elif attack.manner == "crowd" and reach:
        yield ("Equal reach.", "You strike first, by reach.", "They strike first, by reach.")[
            attack.reach
        ]
    elif attack.thrown:
        yield "Thrown with one hand."
    yield from ammunition_notes(ammunition(character, attack.item), 1)
    if attack.menacing:
        yield f"The opening costs {attack.menacing} nerve."
    if attack.manner != "missile" and (other := attacks.in_other_grip(attack)):
        yield _other_grip(character, attack, other)


def _other_grip(character: NerveCharacter, attack: Attack, other: Attack) -> str:
    grip = other.item.grip
    if not attacks.can_wield(character, other.item):
        grip += ", if one were free"
    then, now = (attacks.attack_odds(character, each) for each in (other, attack))
    odds = ""
    if other.reach != attack.reach and not (then and attack.manner == "duel"):
        odds = f", and {'more' if other.reach > attack.reach else 'less'} reach"
    elif then and now:
        odds = ", and the same odds" if then.win == now.win else f", and {percent(then.win)} to win"
    return f"In {grip}: {other.grade}{odds}."
