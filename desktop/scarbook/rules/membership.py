"""Who is in a party, and the changes to a party that read the same in every game."""

from collections.abc import Collection, Sequence
from typing import Generic, Literal

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.character import C, Character
from scarbook.rules.events import ChangedParty
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.names import same_name
from scarbook.rules.outcome import Edit, Outcome, PartyOutcome, Refusal
from scarbook.rules.party import Party
from scarbook.rules.stores import with_stores
from scarbook.rules.text import as_name, as_note, listed


def new_party(game_id: str, name: str, owner: str = "") -> Party:
    return GAMES[game_id].party_type(name=name, owner=owner)


class Company(Struct, Generic[C], frozen=True):
    """A party with everyone who names it, the retired and the binned too."""

    party: Party
    members: tuple[C, ...] = ()

    @property
    def day(self) -> int:
        """The day of the adventure. Members rest one by one too, so it is the furthest on."""
        here = [member for member in self.members if not member.binned]
        playing = [member for member in here if member.standing == "active"] or here
        days = (game_of(member).day(member) for member in playing)
        return max(filter(None, days), default=self.party.day)


def belongs(character: Character, party: Party) -> bool:
    return character.id == party.owner if party.owner else character.party == party.name


def write(party: Party, writing: Literal["notes", "private_notes"], text: str) -> Edit[Party]:
    changed = replace(party, **{writing: as_note(text)})
    return Edit(changed, f"Edited the party's {writing.replace('_', ' ')}")


def shared_in(party: Party, result: PartyOutcome[C]) -> PartyOutcome[C]:
    """What members did together, as an action of their party's. Others may have taken part."""
    if not any(belongs(each.character, party) for each in result.outcomes):
        return result
    edit = Edit(party, result.title or result.outcomes[0].title, result.lines)
    return replace(result, edits=(edit, *result.edits))


def witnessed(result: PartyOutcome[C], member: C) -> PartyOutcome[C]:
    """A party's action that was taken from a member's sheet, so that it shows and undoes there.

    The member's entry gets the party's title, lines and events.
    """
    edit = result.edits[0]
    others = tuple(each for each in result.outcomes if each.character.id != member.id)
    own = next((each for each in result.outcomes if each not in others), Outcome(member, ""))
    lines = (*edit.lines, *(line for line in own.lines if line not in edit.lines))
    tone = own.tone if own.title == edit.title else edit.tone
    own = Outcome(own.character, edit.title, lines, tone, (*own.events, *edit.events))
    return PartyOutcome((own, *others), (replace(edit, events=()), *result.edits[1:]))


def arriving(character: C, company: Company[C]) -> C:
    """The character in the party, on its day. The first to come brings their own."""
    day = company.day if company.members or company.party.day > 1 else None
    joined = replace(character, party=company.party.name)
    return game_of(joined).on_day(joined, day) if day else joined


def move(
    characters: Sequence[C], to: Company[C] | None, leaving: Sequence[Company[C]]
) -> PartyOutcome[C]:
    """Join a party or, with none, only leave. `leaving` holds the parties that they are in now."""
    movers = [each for each in characters if each.party != (to.party.name if to else "")]
    if not movers:
        raise Refusal("Tick who joins." if not characters else "Pick another party.")
    edits = _pooled(to.party, f"{names_of(movers)} joined", movers, leaving) if to else []
    return PartyOutcome(
        tuple(_moved(each, to, leaving, bool(to and to.members)) for each in movers),
        (*edits, *_left(movers, leaving)),
    )


def form(
    party: Party, members: Sequence[C], taken: Collection[str], leaving: Sequence[Company[C]] = ()
) -> PartyOutcome[C]:
    """`party` has the typed name, and `taken` holds the names of the game's other parties."""
    formed = replace(party, name=_unused(party.name, taken), formed=True)
    company, title = Company(formed, tuple(members)), f"Formed {formed.name}"
    outcomes = tuple(replace(_moved(member, company, leaving), title=title) for member in members)
    return PartyOutcome(
        outcomes, (*_pooled(formed, title, members, leaving), *_left(members, leaving))
    )


def rename(company: Company[C], name: str, taken: Collection[str]) -> PartyOutcome[C]:
    name = _unused(name, taken)
    if name == company.party.name:
        raise Refusal("Type the new name.")
    renamed = replace(company.party, name=name, formed=True)
    return _named(company, renamed, name, f"Renamed the party to {name}")


def disband(company: Company[C]) -> PartyOutcome[C]:
    """The members go their own ways, and the party goes to the bin with its notes and journal."""
    party = replace(company.party, binned=True, formed=True, day=company.day)
    return _named(company, party, "", f"Disbanded {party.name}")


def restore(party: Party) -> Edit[Party]:
    return Edit(replace(party, binned=False), "Restored from the bin")


def _moved(
    character: C, to: Company[C] | None, leaving: Sequence[Company[C]], newcomer: bool = False
) -> Outcome[C]:
    left = (each.party for each in leaving if not each.party.owner)
    old = next((party.id for party in left if party.name == character.party), "")
    events = (ChangedParty(old, newcomer),)
    if to is None:
        return Outcome(replace(character, party=""), f"Left {character.party}", events=events)
    joined, day = arriving(character, to), game_of(character).day
    lines = (f"Day {day(character)} → {day(joined)}, the party's.",)
    told = lines if day(joined) != day(character) else ()
    return Outcome(joined, f"Joined {to.party.name}", told, events=events)


def _pooled(
    party: Party, title: str, movers: Sequence[C], leaving: Sequence[Company[C]]
) -> list[Edit[Party]]:
    """The party's own part, and then each newcomer's party of one, which gives up its stores."""
    owners = {each.id: each.name for each in movers}
    emptied, lines = [], []
    for own in (company.party for company in leaving if company.party.owner in owners):
        if not party.nights and not party.id:  # A new party's past is its founder's.
            party = replace(party, nights=own.nights)
        if own.stores:
            own, party = own.owed_to(with_stores(party, own.stores, owners[own.owner]))
            names = listed([store.name for store in own.stores])
            lines.append(f"{owners[own.owner]} brings {names}.")
            emptied.append(Edit(replace(own, stores=()), f"Brought {names} to {party.name}"))
    return [Edit(party, title, tuple(lines)), *emptied]


def _left(movers: Sequence[C], leaving: Sequence[Company[C]]) -> list[Edit[Party]]:
    return [
        Edit(replace(company.party, day=company.day), f"{names_of(gone)} left")
        for company in leaving
        if (gone := [each for each in movers if each.party == company.party.name])
        and not company.party.owner
    ]


def names_of(characters: Sequence[Character]) -> str:
    return listed([each.name for each in characters])


def _unused(name: str, taken: Collection[str]) -> str:
    name = as_name(name, "party name")
    if other := next((other for other in taken if same_name(name, other)), None):
        raise Refusal(f"There is already a party called {other}.")
    return name


def _named(company: Company[C], party: Party, name: str, title: str) -> PartyOutcome[C]:
    outcomes = tuple(Outcome(replace(member, party=name), title) for member in company.members)
    return PartyOutcome(outcomes, (Edit(party, title),))
