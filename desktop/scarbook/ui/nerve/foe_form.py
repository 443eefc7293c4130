"""A foe's numbers as a form, for the fight and for the library."""

from collections.abc import Callable

from msgspec.structs import replace

from scarbook.rules.nerve.catalogue import CATALOGUE
from scarbook.rules.nerve.character import CHARACTERISTICS, Characteristic, NerveCharacter
from scarbook.rules.nerve.defence import usually_physical
from scarbook.rules.nerve.foe_lines import read_rating
from scarbook.rules.nerve.foe_shelf import worked_out
from scarbook.rules.nerve.foes import MOST_DOUBLINGS, MOST_FOE_NERVE, NerveFoe
from scarbook.rules.nerve.items import GRADES, MOST_POINTS, REACHES, Blow, Gear, Item
from scarbook.rules.nerve.opponent import ARMS, as_held, size_words
from scarbook.rules.text import as_name, as_note
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.fight import FoeForm
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import OptionalNumber, Pick, Several, TextField, Tick
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import column
from scarbook.ui.widgets.paragraphs import Paragraphs

CHARACTERISTIC_NAMES: list[tuple[Characteristic, str]] = [(c, c.title()) for c in CHARACTERISTICS]

_AS_WEAPON = "As its weapon"
_ARMOUR = [replace(i, source=None) for i in CATALOGUE.values() if i.armour or i.protection]


def weapon_pick(weapon: Item | None = None) -> Pick[Item | None]:
    options = {words: replace(item, source=None) for words, item in ARMS.items()}
    if weapon:
        options[as_held(weapon)] = weapon
    return Pick(
        [
            (None, "Not known: counts as a sword"),
            *((item, words) for words, item in options.items()),
        ],
        weapon,
    )


def armour_pick(armour: Gear = ()) -> Several[Item]:
    options = {item.name: item for item in (*_ARMOUR, *armour)}
    pick = Several([(item, name) for name, item in options.items()])
    pick.value = armour
    return pick


class Peculiarities:
    """The inputs for what sets a foe apart from a person with a weapon."""

    def __init__(self, foe: NerveFoe) -> None:
        sizes = range(-MOST_DOUBLINGS, MOST_DOUBLINGS + 1)
        blows: list[tuple[Blow | None, str]] = [
            (None, _AS_WEAPON),
            *((grade, grade.title()) for grade in GRADES),
            ("lethal", "Lethal: 2d6 added"),
        ]
        reaches = ((rank, name.capitalize()) for rank, name in enumerate(REACHES))
        physical = usually_physical(foe.attacks) if foe.physical is None else foe.physical
        self.size = Pick([(size, size_words(size)) for size in sizes], foe.size)
        self.blow = Pick(blows, foe.blow)
        self.reach = Pick[int | None]([(None, _AS_WEAPON), *reaches], foe.reach)
        self.attacks = Pick(CHARACTERISTIC_NAMES, foe.attacks)
        self.unphysical = Tick("Not physical: armour is no help", not physical)
        self.attacks.changed.connect(self._attacks_chosen)

    def _attacks_chosen(self) -> None:
        self.unphysical.value = not usually_physical(self.attacks.value)

    @property
    def physical(self) -> bool | None:
        physical = not self.unphysical.value
        return None if physical == usually_physical(self.attacks.value) else physical


class NerveFoeForm(FoeForm[NerveFoe]):
    def __init__(self, foe: NerveFoe | None) -> None:
        super().__init__()
        self._old = old = foe or NerveFoe(name="")
        form = Form()
        form.changed.connect(self.changed)
        column(form, on=self)
        self.total = form.add("Total", OptionalNumber("Total", 0, MOST_POINTS, old.total))
        self.obstacle = form.add(
            "Obstacle", OptionalNumber("Obstacle", 0, MOST_POINTS, old.obstacle)
        )
        self.nerve = form.add(
            "Full nerve", OptionalNumber("Nerve", 0, MOST_FOE_NERVE, old.most_nerve)
        )
        self.weapon = form.add("Weapon", weapon_pick(old.weapon))
        self.armour = form.add("Armour", armour_pick(old.armour))
        self.odd = odd = Peculiarities(old)
        form.add("Size", odd.size)
        rated = any(rating.known for rating in old.ratings.values())
        more = form if rated else form.fold("Ratings, blow, reach and more")
        self.ratings = {
            name: more.add(name.title(), TextField(str(r) if r.known else "", "?/?", letters=5))
            for name, r in old.ratings.items()
        }
        self.skill = more.add_number("Weapon skill", 0, MOST_POINTS, old.skill)
        self.level = more.add_number("Level", 1, MOST_POINTS, old.level)
        more.add("Blow", odd.blow)
        more.add("Reach", odd.reach)
        more.add("It attacks", odd.attacks)
        more.add_bare(odd.unphysical)
        self.note = more.add_bare(Paragraphs(old.note, "A note, if you like."), "Note")
        self.setFocusProxy(self.total)

    def foe(self, name: str) -> NerveFoe:
        old, odd = self._old, self.odd
        ratings = {
            key: replace(read_rating(field.value, key.title()), injury=old.ratings[key].injury)
            for key, field in self.ratings.items()
        }
        return replace(
            old,
            name=name,
            total=self.total.number,
            obstacle=self.obstacle.number,
            most_nerve=self.nerve.number,
            weapon=self.weapon.value,
            armour=old.armour if {*old.armour} == {*self.armour.value} else self.armour.value,
            size=odd.size.value,
            skill=self.skill.value,
            level=self.level.value,
            blow=odd.blow.value,
            reach=odd.reach.value,
            attacks=odd.attacks.value,
            physical=odd.physical,
            note=as_note(self.note.value),
            **ratings,
        )


class LibraryFoe(Panel[NerveCharacter]):
    is_long = True
    topic = "Foes"

    def __init__(
        self,
        session: Session[NerveCharacter],
        foe: NerveFoe | None,
        then: Callable[[NerveFoe], object],
    ) -> None:
        super().__init__(session)
        self._then, self.title = then, "Edit a foe" if foe else "New foe"
        self.name = self.form.add("Name", TextField(foe.name if foe else ""))
        self.numbers = self.form.add_bare(NerveFoeForm(foe))
        self.setFocusProxy(self.name)

    def plan(self) -> Plan:
        foe = self.numbers.foe(as_name(self.name.value))
        note = worked_out(foe) or "Leave blank what you do not know."
        return Plan(lambda _: foe, "Save", notes=(note,))

    def finish(self, result: NerveFoe) -> None:
        self._then(result)
