"""Stores with something in them, for tests of either game."""

from msgspec.structs import replace

from scarbook.rules import stores
from scarbook.rules.games import goods_of
from scarbook.rules.holdings import Holdings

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
