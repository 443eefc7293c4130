"""After a death: its cause and epitaph, the kit, and an heir."""

from collections.abc import Iterable

from msgspec.structs import replace

from scarbook.rules.character import C, Character
from scarbook.rules.events import CoinsMoved, HeirNamed, Mourned
from scarbook.rules.games import game_of
from scarbook.rules.hirelings import Household, promote, with_room
from scarbook.rules.holdings import Holdings
from scarbook.rules.limits import COIN
from scarbook.rules.membership import Company, arriving, names_of
from scarbook.rules.money import worth
from scarbook.rules.outcome import Edit, Outcome, PartyOutcome, Refusal
from scarbook.rules.store import Holder
from scarbook.rules.stores import with_loot
from scarbook.rules.text import as_label, counted, listed


def has_kit(character: Character) -> bool:
    return bool(worth(character) or game_of(character).belongings(character))


def possible_heirs(household: Household[C]) -> list[C]:
    """The hirelings who are at hand, the fallen's own first."""
    fallen = household.head
    near = {each.id: each for each in (*household.hirelings, *household.home.members)}
    return [
        each
        for each in near.values()
        if each.is_hireling and each.standing == "active" and not each.binned
        if each.party == fallen.party
    ]


def named_heir(fallen: C, others: Iterable[C]) -> C | None:
    """The heir who has been named already, while they are at hand."""
    in_play = (each for each in others if each.standing == "active" and not each.binned)
    wanted = (fallen.grave.heir, fallen.party)
    return next((each for each in in_play if (each.name, each.party) == wanted), None)


def lay_to_rest(
    household: Household[C],
    cause: str,
    epitaph: str,
    *,
    loot: bool = False,
    heir: Outcome[C] | None = None,
    kit_to: C | None = None,
) -> PartyOutcome[C]:
    """One action. The heir is a new character's creation, or a hireling's promotion.

    `kit_to` is that heir, or the one who was named before.
    """
    fallen, party = household.head, household.home.party
    if fallen.standing != "dead":
        raise Refusal(f"{fallen.name} is not dead.")
    cause, epitaph = as_label(cause, "cause"), as_label(epitaph, "line")
    told = Outcome(fallen, f"Laid {fallen.name} to rest")
    if (cause, epitaph) != (fallen.grave.cause, fallen.grave.epitaph):
        lines = filter(None, (cause and f"Cause of death: {cause}", epitaph and f"“{epitaph}”"))
        told = replace(told, lines=tuple(lines), events=(Mourned(cause, epitaph),))
        fallen = replace(fallen, grave=replace(fallen.grave, cause=cause, epitaph=epitaph))
    household = replace(household, head=fallen)
    if loot:
        household, line = _kit_to_loot(household)
        told = replace(told, lines=(*told.lines, line))
    others: list[Outcome[C]] = []
    if heir:
        household, news, others = _succession(household, heir)
        title = told.title if told.lines else f"Named {heir.character.name} as heir"
        events = (*told.events, HeirNamed(heir.character.name))
        told = replace(told, title=title, lines=(*told.lines, *news), events=events)
    if kit_to:
        part = others[0] if heir else Outcome(kit_to, f"Inherited {fallen.name}'s kit")
        household, line, heirs_part = _kit_to_heir(household, part)
        told, others = replace(told, lines=(*told.lines, line)), [heirs_part, *others[1:]]
    after = household.home.party
    edits = () if after == party and party.owner else (Edit(after, told.title, told.lines),)
    return PartyOutcome((replace(told, character=household.head), *others), edits)


def name_heir(
    household: Household[C], heir: Outcome[C], *, bequeath: bool = False
) -> PartyOutcome[C]:
    """For a new character."""
    fallen = household.head
    kit_to = heir.character if bequeath and has_kit(fallen) else None
    if kit_to and worth(fallen):  # A new sheet has no earlier one to show the gain against.
        heir = replace(heir, events=(*heir.events, CoinsMoved(*divmod(worth(fallen), COIN))))
    grave = fallen.grave
    return lay_to_rest(household, grave.cause, grave.epitaph, heir=heir, kit_to=kit_to)


def promoted(household: Household[C], hireling_id: str) -> Outcome[C]:
    for each in possible_heirs(household):
        if each.id == hireling_id:
            return promote(each)
    raise Refusal("That hireling is no longer at hand.")


def _kit_to_loot(household: Household[C]) -> tuple[Household[C], str]:
    fallen = household.head
    party, loot = with_loot(household.home.party)
    holdings = Holdings(party, [fallen])
    line = _pass_kit(holdings, fallen, loot)
    home = Company(holdings.party, household.home.members)
    return replace(household, head=holdings.people[fallen.id], home=home), line


def _kit_to_heir(household: Household[C], part: Outcome[C]) -> tuple[Household[C], str, Outcome[C]]:
    """`part` is the heir's in this action."""
    fallen = household.head
    holdings = Holdings(household.home.party, [fallen, part.character])
    line = _pass_kit(holdings, fallen, part.character.id)
    heir = holdings.people[part.character.id]
    lines = (*part.lines, line, *game_of(heir).load_news(part.character, heir))
    household = replace(household, head=holdings.people[fallen.id])
    return household, line, replace(part, character=heir, lines=lines)


def _pass_kit(holdings: Holdings[C], fallen: C, to: Holder) -> str:
    if not has_kit(fallen):
        raise Refusal(f"{fallen.name} has nothing left.")
    goods = game_of(fallen).goods
    gear = goods.gear(fallen)
    kit = [item for item in gear if item.quantity]
    packed = {inner.id for item in kit for inner in goods.split(gear, item.id, 1)[1][1:]}
    for item in kit:
        if item.id not in packed:  # That goes with its pack.
            holdings.put(to, holdings.take(fallen.id, item.id))
    holdings.credit(fallen.id, -worth(fallen))
    holdings.credit(to, worth(fallen))
    moved = [counted(len(kit), "item")] if kit else []
    moved += [holdings.currency.words(worth(fallen))] if worth(fallen) else []
    return f"To {holdings[to].name}: {listed(moved)}."


def _succession(
    household: Household[C], arrival: Outcome[C]
) -> tuple[Household[C], list[str], list[Outcome[C]]]:
    """The heir takes the fallen's place: their party, their stores and their hirelings."""
    heir, name = arrival.character, household.head.name
    staff = [each for each in household.hirelings if each.id != heir.id]
    lines = [f"{heir.name} is {name}'s heir."]
    if staff:
        lines.append(f"{names_of(staff)} will follow {heir.name}.")
    if staff or household.home.party.has_content:
        household, news = with_room(household)
        lines += news
    home = household.home

    def placed(character: C) -> C:
        if home.party.owner:
            return replace(character, party="")
        return character if character.party == home.party.name else arriving(character, home)

    outcomes = [replace(arrival, character=placed(heir), title=f"Became {name}'s heir")]
    for each in staff:
        passed = replace(placed(each), employer=heir.id, employer_name=heir.name)
        outcomes.append(Outcome(passed, f"Passed into {heir.name}'s service"))
    fallen = replace(household.head, grave=replace(household.head.grave, heir=heir.name))
    return replace(household, head=fallen), lines, outcomes
