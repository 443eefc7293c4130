"""Being attacked in a crowd, or shot at: the foe's check against the character's obstacle."""

from msgspec.structs import replace

from scarbook.rules.derived import Derived
from scarbook.rules.dice import Dice
from scarbook.rules.nerve import refereed
from scarbook.rules.nerve.character import Characteristic, NerveCharacter
from scarbook.rules.nerve.checks import chance_of, needed, their_total_words, winning_faces
from scarbook.rules.nerve.defence import obstacle
from scarbook.rules.nerve.harm import Risks, risks, suffer
from scarbook.rules.nerve.opponent import Opponent, as_held
from scarbook.rules.outcome import Line, Outcome, told


def _obstacle_to(character: NerveCharacter, foe: Opponent) -> Derived:
    return obstacle(character, foe.attacks, foe.is_physical)


def striking_faces(character: NerveCharacter, foe: Opponent) -> range | None:
    """The faces of the foe's d20 that hit, if its total is known."""
    if (total := foe.total_with()) is None:
        return None
    return winning_faces(total.value, _obstacle_to(character, foe).value)


def defence_risks(
    character: NerveCharacter, foe: Opponent, injured: Characteristic | None
) -> Risks | None:
    """The chances of what the attack leads to, before anything is rolled."""
    if (faces := striking_faces(character, foe)) is None:
        return None
    hits = chance_of(faces)
    if_hit = risks(character, foe.hit_on(character, injured))
    return Risks(hits * if_hit.scar, hits * if_hit.injury, hits * if_hit.critical)


def defend(
    character: NerveCharacter, foe: Opponent, injured: Characteristic | None, dice: Dice
) -> Outcome[NerveCharacter]:
    return attacked_by(character, foe, injured, dice)[0]


def attacked_by(
    character: NerveCharacter, foe: Opponent, injured: Characteristic | None, dice: Dice
) -> tuple[Outcome[NerveCharacter], int | None]:
    """As `defend`, with the damage if it hit."""
    hit, rolled = _foes_roll(foe.total_with(), _obstacle_to(character, foe), dice)
    means = as_held(foe.arms).lower() if foe.is_physical else "not physical"
    lines = (f"Attacked by {foe.called}: {means}.", rolled)
    if not hit:
        return Outcome(character, "Defence held", lines, "good"), None
    taken, damage = suffer(character, foe.hit_on(character, injured), dice)
    return replace(taken, lines=lines + taken.lines), damage


def _foes_roll(total: Derived | None, to_beat: Derived, dice: Dice) -> tuple[bool, Line]:
    if total is None:
        return refereed.against(to_beat, dice)
    faces, detail = (
        winning_faces(total.value, to_beat.value),
        f"{their_total_words(total)} {to_beat.why}.",
    )
    die = dice.one("The foe's d20", 20, wins=faces, theirs=True, detail=detail)
    return die in faces, told("They rolled ", die, f", {needed(faces)}.")
