"""Stores with something in them, for tests of either game."""

from msgspec.structs import replace

from scarbook.rules import stores
from scarbook.rules.coins import paid
from scarbook.rules.games import game_of, goods_of
from scarbook.rules.holdings import Holdings
from scarbook.rules.membership import new_party
from scarbook.rules.outcome import PartyOutcome

MULE, ROOM = 1, 2


def stocked(party, like):
    """The party with a mule and a room, which hold copies of some gear of a character."""
    party = stores.add_store(party, replace(stores.USUAL["mule"], name="Dapple")).document
    held = Holdings(stores.add_store(party, stores.USUAL["room"]).document, ())
    gear = goods_of(party).gear(like)
    for store, item in ((MULE, gear[-1]), (MULE, gear[-2]), (ROOM, gear[0])):
        held.put(store, (item,))
    held.credit(ROOM, 30_000)
    return held.result("Stocked").edits[0]


def stock(player):
    home = player.session.selection.home
    player.session.commands.commit(stocked(home.party, home.members[0]))
    player.wait()


def gift(giver, receiver, item_id, count):
    """A move from one character to another, as the giver's part and then the receiver's."""
    giver, receiver = replace(giver, id=giver.id or "a"), replace(receiver, id=receiver.id or "b")
    party = new_party(giver.game, giver.name, giver.id)
    return stores.move_item(party, (giver, receiver), giver.id, receiver.id, item_id, count)


def payment(giver, receiver, amount):
    """An action of two characters and no party, with a title for each."""
    words = game_of(giver).currency.words(amount)
    gave = paid(giver, -amount, f"Gave {words} to {receiver.name}")
    return PartyOutcome((gave, paid(receiver, amount, f"Got {words} from {giver.name}")))
