"""Play by chance, in either game."""

from functools import partial

from msgspec.structs import replace

from scarbook.rules import edits
from scarbook.rules.dice import throw
from scarbook.rules.free_roll import read_roll
from scarbook.rules.games import game_of
from scarbook.rules.hit_dice.perks import draft
from scarbook.rules.membership import new_party
from scarbook.rules.nerve.rest import rest_party
from scarbook.rules.outcome import Outcome, PartyOutcome, Refusal
from scarbook.rules.treasure.shares import Pot, share_out
from tests.rules.hit_dice.actions import random_action as hit_dice_action
from tests.rules.nerve.actions import random_action as nerve_action
from tests.stores import gift, payment

ACTIONS = {"nerve": nerve_action, "hit-dice": hit_dice_action}
PARTY_ACTIONS = {
    "nerve": [partial(rest_party, rest=rest) for rest in ("break", "safe")],
    "hit-dice": [draft],
}


def any_outcome(character, rng):
    """What one action leads to. It may raise the rule's refusal."""
    shared = [
        lambda dice: Outcome(character, "Luck", (read_roll("2d6").roll(dice, "Luck").line(),)),
        lambda dice: edits.set_coins(character, "+7"),
        lambda dice: edits.write(character, "notes", f"Żółć {rng.random()}"),
        lambda dice: Outcome(replace(character, party=rng.choice(("Crew", "Band"))), "Moved"),
    ]
    rule = rng.choice(shared) if rng.random() < 0.2 else ACTIONS[character.game](character, rng)
    return throw(rule, rng.randrange)


def shared_among(members):
    shares = [(each.id, each.share) for each in members]
    party = new_party(members[0].game, "Crew")
    return share_out(party, members, shares, Pot(coins=700, xp=900)).outcomes


def any_party_outcome(members, rng):
    giver, receiver = rng.sample(members, 2)

    def give_item(_, dice):
        game = game_of(giver)
        if not game.belongings(giver):
            raise Refusal("Nothing to give.")
        return gift(giver, receiver, rng.choice(game.belongings(giver)).id, 1)

    rule = rng.choice(
        [
            give_item,
            lambda _, dice: payment(giver, receiver, 300),
            lambda _, dice: PartyOutcome(shared_among(members)),
            *PARTY_ACTIONS[giver.game],
        ]
    )
    return throw(lambda dice: rule(members, dice=dice), rng.randrange)
