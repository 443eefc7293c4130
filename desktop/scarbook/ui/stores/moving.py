"""What the tab, its panels and a drag all need in order to move something."""

from scarbook.rules import stores
from scarbook.rules.character import C, Character
from scarbook.rules.holdings import Holdings
from scarbook.rules.money import worth
from scarbook.rules.outcome import PartyOutcome, Refusal
from scarbook.rules.store import Holder, Lot
from scarbook.ui.session.session import Session


def carriers(session: Session[C]) -> tuple[C, ...]:
    """Those whose gear is on the tab: everyone in play, and whoever is selected."""
    selection = session.selection
    return tuple(
        each
        for each in selection.home.members
        if each.id == selection.current or (each.standing == "active" and not each.binned)
    )


def holdings(session: Session, *holders: Holder) -> Holdings[Character]:
    """The stores and their carriers, and any of `holders` who is from elsewhere in the roster."""
    party = session.selection.home.party
    others = [session.documents.load(each) for each in holders if isinstance(each, str)]
    for other in others:
        if other.game != party.game:
            raise Refusal(f"{other.name} is in another game.")
        if other.binned:
            raise Refusal(f"{other.name} is in the bin.")
    return Holdings(party, (*carriers(session), *others))


def moved(
    held: Holdings[Character], lot: Lot, to: Holder, amount: int | None = None
) -> PartyOutcome[Character]:
    """So many items or so much money, or else the whole lot."""
    party, people = held.party, held.people.values()
    if lot.item:
        return stores.move_item(party, people, lot.holder, to, lot.item, amount)
    amount = worth(held[lot.holder]) if amount is None else amount
    return stores.move_money(party, people, lot.holder, to, amount)
