"""Making a character, at any level."""

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.abilities import ABILITIES, rolled_alignment, rolled_scores
from scarbook.rules.hit_dice.catalogue import CATALOGUE
from scarbook.rules.hit_dice.character import (
    LOWEST_SCORE,
    TOP_SCORE,
    Alignment,
    HitDiceCharacter,
    Item,
    Options,
    Scores,
)
from scarbook.rules.hit_dice.classes import Class, class_called, source_classes, xp_for
from scarbook.rules.hit_dice.gear import add_item
from scarbook.rules.hit_dice.levels import advanced
from scarbook.rules.hit_dice.ratings import maximum_hd, slots
from scarbook.rules.hit_dice.skills import SUGGESTIONS, declared
from scarbook.rules.hit_dice.spell_list import learn_several, shipped_spells
from scarbook.rules.names import same_name
from scarbook.rules.outcome import Line, Outcome, told
from scarbook.rules.text import as_label, as_name

_GIVEN_NAMES = (
    *("Ansa", "Bede", "Corra", "Dunn", "Eskil", "Fenna", "Gorm", "Hesper", "Ilo", "Jorun"),
    *("Kest", "Linnet", "Maro", "Nessa", "Orrin", "Pell", "Runa", "Sorrel", "Tove", "Wren"),
)
_BYNAMES = (
    *("Ashdown", "Barrow", "Cobble", "Dray", "Fallow", "Greave"),
    *("Holt", "Marl", "Pike", "Rook", "Thistle", "Weir"),
)
_FIRST_SPELLS = ("Charm Person", "Detect Magic", "Hold Portal", "Light", "Magic Missile", "Sleep")


class Concept(Struct, frozen=True):
    name: str
    people: Class | str  # One of the source's four may go by its name.
    level: int = 1
    alignment: Alignment | None = "neutral"  # None rolls it.
    background: str = ""  # Blank leaves it undeclared.
    tagline: str = ""
    party: str = ""
    kit: bool = False
    gold: bool = False  # Rolls 3d6 × 10 gp.
    options: Options = Options()
    scores: Scores | None = None  # None rolls them, under that variant.
    rolled: Outcome[Scores] | None = None  # The roll that they came from, for the journal.


def begun(concept: Concept) -> HitDiceCharacter:
    """The character at level 1, before any die is rolled."""
    table = concept.people if isinstance(concept.people, Class) else class_called(concept.people)
    in_range(concept.level, f"A level for this {table.name}", 1, table.top_level)
    scores = concept.scores or Scores()
    for ability in ABILITIES:
        in_range(getattr(scores, ability), ability.title(), LOWEST_SCORE, TOP_SCORE)
    character = HitDiceCharacter(
        name=as_name(concept.name),
        tagline=as_label(concept.tagline, "line"),
        party=as_label(concept.party, "party name"),
        people=table.name,
        class_data=table,
        xp=xp_for(concept.level),
        hd=1,
        alignment=concept.alignment or "neutral",
        scores=scores,
        options=concept.options,
    )
    for name in table.kit if concept.kit else ():
        character = add_item(character, _ware(name)).character
    return declared(character, character.gains[0].id, concept.background)


def _ware(name: str) -> Item:
    """What the catalogue does not have is ordinary gear."""
    return next((it for it in CATALOGUE.values() if same_name(it.name, name)), Item(1, name))


def first_scores(dice: Dice) -> Outcome[Scores]:
    """Rolled before the class is chosen."""
    scores, lines = rolled_scores(dice)
    return Outcome(scores, "Ability scores", lines)


def create(concept: Concept, dice: Dice) -> Outcome[HitDiceCharacter]:
    character = begun(concept)
    lines: list[Line] = []
    if concept.options.ability_scores and concept.scores is None:
        scores, rolls = rolled_scores(dice)
        character = replace(character, scores=scores)
        lines += rolls
    elif concept.rolled and concept.rolled.character == concept.scores:
        lines += concept.rolled.lines
        for event in concept.rolled.events:
            dice.tell(event)
    if concept.alignment is None:
        alignment, line = rolled_alignment(dice)
        character = replace(character, alignment=alignment)
        lines.append(line)
    if concept.gold:
        faces = dice.roll("Starting gold", 3, detail="Ten gold pieces for each pip.")
        character = replace(character, coins=sum(faces) * 10)
        lines.append(told("Starting gold ", faces, f" × 10: {character.coins} gp."))
    while character.level < concept.level:
        character, story = advanced(character, dice)
        lines += story
    character = replace(character, hd=maximum_hd(character).value)
    summary = f"A {character.alignment} {character.people} of level {character.level}"
    return Outcome(character, "Created", (f"{summary}, with {character.hd} HD.", *lines))


def random_name(dice: Dice) -> str:
    given = _GIVEN_NAMES[dice.one("Name", len(_GIVEN_NAMES)) - 1]
    return f"{given} {_BYNAMES[dice.one('Byname', len(_BYNAMES)) - 1]}"


def random_character(dice: Dice) -> Outcome[HitDiceCharacter]:
    """A level 1 character, equipped and ready to play."""

    def pick(purpose: str, options: tuple[str, ...]) -> str:
        return options[dice.one(purpose, len(options)) - 1]

    concept = Concept(
        name=random_name(dice),
        people=pick("Class", tuple(source_classes())),
        alignment=None,
        background=pick("Background", SUGGESTIONS),
        kit=True,
    )
    made = create(concept, dice)
    if not slots(made.character):
        return made
    name = pick("First spell", _FIRST_SPELLS)
    first = [spell for spell in shipped_spells() if spell.name == name and not spell.cleric]
    return replace(made, character=learn_several(made.character, first, prepare=True).character)
