"""The six party perks, and the draft that shares them out."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.arms import aimed_words
from scarbook.rules.hit_dice.character import Boon, Gain, HitDiceCharacter, Perk, PerkName
from scarbook.rules.hit_dice.growth import growth
from scarbook.rules.hit_dice.levels import BOONS, chosen_boon
from scarbook.rules.hit_dice.ratings import SWORD_HD_ENDS, suspended
from scarbook.rules.lists import added, next_id
from scarbook.rules.outcome import Line, Outcome, PartyOutcome, Refusal, told
from scarbook.rules.text import listed


class PerkRule(Struct, frozen=True):
    face: int
    title: str
    text: str


PERKS: dict[PerkName, PerkRule] = {
    "tough": PerkRule(1, "Tough", "+1 HD. Some classes, such as the Trow, also gain a skill die."),
    "sword": PerkRule(
        2, "Sword expertise", f"Reroll one sword die a fight. +1 HD until level {SWORD_HD_ENDS}."
    ),
    "bow": PerkRule(
        3,
        "Bow expertise",
        "After a round of aiming, the next hit does 1d6 damage, or more by class.",
    ),
    "skilled": PerkRule(4, "Skilled", "+1 skill die, declared at any time. Not an expertise."),
    "blessed": PerkRule(5, "Blessed", "While lawful, +1 HD or +1 caster level."),
    "weak": PerkRule(
        6, "Weak", "Attacks roll one more die and drop the best. A caster gains a caster level."
    ),
}


def effect(character: HitDiceCharacter, perk: Perk) -> str:
    """What the perk does for this character now, in a few words."""
    match perk.name:
        case "tough":
            skill = character.table.tough_skill
            return f"+1 HD, +1 {skill}" if skill else "+1 HD"
        case "sword":
            return "one reroll a fight" + ", +1 HD" * (character.level < SWORD_HD_ENDS)
        case "bow":
            return f"an aimed hit does {aimed_words(character)} damage"
        case "skilled":
            return "+1 skill die"
        case "blessed":
            state = "suspended" if suspended(character) else "while lawful"
            return f"{BOONS[perk.boon or 'hd']}, {state}"
        case "weak":
            return "attacks drop their best die"


def talents(character: HitDiceCharacter) -> dict[PerkName, str]:
    """Each perk's effect, and that of each expertise taken in place of a skill."""
    effects = {perk.name: effect(character, perk) for perk in character.perks}
    for gain in character.gains:
        if gain.expertise:
            effects.setdefault(gain.expertise, effect(character, Perk(gain.expertise)))
    return effects


def add_perk(
    character: HitDiceCharacter, name: PerkName, boon: Boon = "hd"
) -> Outcome[HitDiceCharacter]:
    """A perk by hand. Naming Blessed again changes its choice."""
    perk, held = Perk(name, boon if name == "blessed" else None), character.perk(name)
    if perk == held:
        raise Refusal(f"{character.name} has that perk already.")
    after = _with_perk(character, perk)
    title = f"{'New choice' if held else 'New perk'}: {PERKS[name].title}"
    return growth(character, after, title, _told_perk(after, perk))


def remove_perk(character: HitDiceCharacter, name: PerkName) -> Outcome[HitDiceCharacter]:
    if not character.perk(name):
        raise Refusal(f"{character.name} does not have that perk.")
    after = replace(character, perks=tuple(p for p in character.perks if p.name != name))
    if name == "skilled":
        after = replace(after, gains=tuple(g for g in after.gains if g.source != "perk"))
    return growth(character, after, f"Loss of the {PERKS[name].title} perk")


def draft(
    party: Sequence[HitDiceCharacter], dice: Dice, on_paper: Sequence[str] = ()
) -> PartyOutcome[HitDiceCharacter]:
    """One d6 a character and one more. Duplicates are dropped, and the rest shared out.

    `on_paper` names the companions, who roll and take perks as anyone does.
    """
    if not party:
        raise Refusal("Pick who is in the draft first.")
    names = [*(member.name for member in party), *on_paper]
    faces = dice.roll("Party perks", len(names) + 1, detail="Duplicates are dropped.")
    drawn = [name for name, rule in PERKS.items() if rule.face in faces]
    titles = listed([PERKS[name].title for name in drawn])
    members = list(party)
    stories: list[list[Line]] = [[] for _ in party]
    written: list[Line] = []
    for name in drawn:
        claimants = [index for index, member in enumerate(members) if not member.perk(name)]
        claimants += range(len(party), len(names))
        if not claimants:
            continue
        rule = PERKS[name]
        index, contest = _taker(names, claimants, rule, titles, dice)
        if index >= len(party):
            written += (*contest, f"{names[index]} writes down {rule.title}: {rule.text}")
            continue
        purpose = f"{names[index]}, while lawful"
        perk = Perk(name, chosen_boon(purpose, dice) if name == "blessed" else None)
        members[index] = _with_perk(members[index], perk)
        stories[index] += (*contest, _told_perk(members[index], perk))
    rolled = told("The party rolled ", faces, f": {titles}.")
    return PartyOutcome(
        tuple(
            growth(before, after, "Perk draft", rolled, *written, *(story or ["Took no perk."]))
            for before, after, story in zip(party, members, stories, strict=True)
        ),
        lines=(rolled, *written),
    )


def _taker(
    names: Sequence[str], claimants: list[int], rule: PerkRule, drawn: str, dice: Dice
) -> tuple[int, list[Line]]:
    """Who takes a perk: by agreement, or by the highest d6."""
    if len(claimants) > 1:
        options = (*(names[index] for index in claimants), "Let a d6 each settle it")
        detail = f"{rule.text}\nOn offer: {drawn}."
        pick = dice.choose(f"Who takes {rule.title}?", options, detail=detail)
        if pick < len(claimants):
            return claimants[pick], []
    contest: list[Line] = []
    while len(claimants) > 1:
        rivals = listed([names[index] for index in claimants])
        faces = dice.roll(f"Highest takes {rule.title}", len(claimants), detail=f"For {rivals}.")
        contest.append(told(f"For {rule.title}, {rivals} rolled ", faces, "."))
        claimants = [who for who, face in zip(claimants, faces, strict=True) if face == max(faces)]
    return claimants[0], contest


def _with_perk(character: HitDiceCharacter, perk: Perk) -> HitDiceCharacter:
    by_name = {each.name: each for each in (*character.perks, perk)}
    after = replace(character, perks=tuple(by_name.values()))
    if perk.name == "skilled":
        return replace(
            after, gains=added(after.gains, Gain(next_id(after.gains, after.retired_id), "perk"))
        )
    return after


def _told_perk(character: HitDiceCharacter, perk: Perk) -> str:
    return f"{PERKS[perk.name].title}: {effect(character, perk)}."
