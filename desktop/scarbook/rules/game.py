"""What a game offers to the rest of the program."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic

from msgspec import Struct

from scarbook.rules.character import C
from scarbook.rules.derived import Term
from scarbook.rules.dice import Dice
from scarbook.rules.events import Event
from scarbook.rules.fight_rules import FightRules
from scarbook.rules.fighters import Foe
from scarbook.rules.glance import Glance
from scarbook.rules.library import AnyShelf, ShelfId
from scarbook.rules.market import Market
from scarbook.rules.money import Currency
from scarbook.rules.outcome import Outcome, Tone
from scarbook.rules.party import Party
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.sheet import Sheet
from scarbook.rules.store import Goods, Thing
from scarbook.rules.text import capitalised


class Summary(Struct, frozen=True):
    """A character's line and bar in the roster."""

    text: str  # "Nerve 5 of 7 · injured". Programs read it from `scarbook list`, so it stays so.
    current: int
    maximum: int
    urgent: str = ""  # With any bad news, the same with the worst first, for the window.


class Condition(Struct, frozen=True):
    name: str
    why: str
    tone: Tone = "harm"


class Fact(Struct, frozen=True):
    """One row of a party's side-by-side view: "Load", "5⅔ of 7"."""

    label: str
    value: str
    why: str = ""


class Belonging(Struct, frozen=True):
    id: int
    name: str
    quantity: int
    hint: str = ""  # What tells it from others of its name.


class HouseRule(Struct, frozen=True):
    """A ruling that the player can switch. `key` is a field of the character's `options`."""

    key: str
    title: str
    text: str


LOYALTY = "loyalty"  # The target of effects and adjustments.


class Hiring(Struct, Generic[C], frozen=True, kw_only=True):
    """A game's hirelings. Loyalty holds when the dice add up to no more than its score."""

    recruit: Callable[[C, Dice], Outcome[C]]  # Given the employer, whose options they take.
    most: Callable[[C], int | None]  # How many will follow that employer, if the game says.
    loyalty: Callable[[C, C | None], tuple[Term, ...]]  # Given the hireling and any employer.
    targets: tuple[str, ...]  # What else of the hireling's goes into it.
    count: int
    sides: int


class Game(Struct, Generic[C], frozen=True, kw_only=True):
    id: str
    title: str
    blurb: str
    character_type: type[C]
    party_type: type[Party]
    verify: Callable[[C], None]  # Refuses a character that no play could have led to.
    summary: Callable[[C], Summary]
    track: str  # The field that the summary's bar shows.
    track_name: str  # As a sentence has it.
    day: Callable[[C], int | None]  # Of the adventure, in a game that counts them.
    on_day: Callable[[C, int], C]
    counts_days: bool = False
    milestones: Callable[[C, C], Iterable[Event]]  # Between two sheets: scars, ranks, levels.
    scars: Callable[[C], Mapping[int, Sequence[str]]] = lambda _: {}  # What is said of each, by id.
    pending: Callable[[C], Iterable[str]]  # Left to do, after the name: "can take level 3".
    shelves: Mapping[ShelfId, AnyShelf[C]]  # What the library holds for it.
    subtitle: Callable[[C], str]
    conditions: Callable[[C], tuple[Condition, ...]]
    facts: Callable[[C], tuple[Fact, ...]]  # The same labels for every character.
    sheet: Callable[[C], Sheet]
    blank_sheet: Callable[[], Sheet]
    glance: Callable[[C], Glance]
    random_character: Callable[[Dice], Outcome[C]]
    trial_blow: Callable[[C, Dice], Outcome[C]]  # A hit that always tells, for the self-test.
    currency: Currency
    market: Callable[[], Market[C, Thing]]  # Imported on first use.
    load_news: Callable[[C, C], tuple[str, ...]]  # What heavier or lighter pockets have done.
    adjustable: Mapping[str, str]  # Each derived number's key, and its name on the sheet.
    powers: PowerRules[C]
    fight: Callable[[], FightRules[C, Party, Foe]]  # It imports the rules of a fight.
    fitted: Callable[[C, C], C]  # Given before and after, follows the maximums that have moved.
    house_rules: tuple[HouseRule, ...]
    options: Callable[[C], object]  # It has a field for each house rule's key.
    set_option: Callable[[C, str, bool], Outcome[C]]
    hiring: Hiring[C]
    goods: Goods[C, Thing]

    @property
    def track_title(self) -> str:
        return capitalised(self.track_name)

    def option(self, character: C, key: str) -> bool:
        return bool(getattr(self.options(character), key))

    def belongings(self, character: C) -> tuple[Belonging, ...]:
        """The items that have not run out."""
        left = (item for item in self.goods.gear(character) if item.quantity)
        hints = self.goods.hints(character)
        return tuple(Belonging(item.id, item.name, item.quantity, hints[item.id]) for item in left)
