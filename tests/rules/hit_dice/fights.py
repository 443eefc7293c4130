"""Fights for tests, and any action in one, picked by chance."""

from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice import blasts, foes_turn, melee, rounds
from scarbook.rules.hit_dice.attack import Attack
from scarbook.rules.hit_dice.foe_shelf import FOE_SHELF
from scarbook.rules.hit_dice.foes import foe_from
from scarbook.rules.hit_dice.monster import Monster
from scarbook.rules.hit_dice.party_document import HitDiceParty
from scarbook.rules.outcome import Edit
from tests.rules.shipped import shipped_copies

MONSTERS = {each.name: each for each in shipped_copies("hit-dice", FOE_SHELF)}


def scene(members, *foes, **fields):
    """A foe is a monster, or a name. The members get the ids a, b, c and so on."""
    monsters = (MONSTERS.get(f) or Monster(name=f) if isinstance(f, str) else f for f in foes)
    party = HitDiceParty(name="Crew", **fields)
    party = fight.joined_by(party, [foe_from(each) for each in monsters], Dice(None))
    return fight.Scene(party, tuple(replace(m, id="abcdefg"[n]) for n, m in enumerate(members)))


def after(before, result):
    if isinstance(result, Edit):
        return replace(before, party=result.document)
    changed = {each.character.id: each.character for each in result.outcomes}
    members = tuple(changed.get(each.id, each) for each in before.members)
    return fight.Scene(result.edits[0].document, members)


def random_fight_action(now, rng):
    party, member = now.party, rng.choice(now.members)
    foes = [rng.choice(party.foes) for _ in range(rng.randint(1, 2))]
    keys, small = [foe.key for foe in foes], rng.randint(1, 3)
    weapon = rng.choice([None, *(each.id for each in member.gear)])
    swing = Attack(weapon, sneak=small == 1, cleave=small == 2 and len(keys) == 1)
    ambush = rounds.Ambush(rng.choice(("party", "foes")), "easy", member.id)
    saving = rng.choice(("breath", "half", "none"))
    spell = rng.choice(member.spells).id if member.spells else 1
    return rng.choice(
        (
            lambda dice: melee.attack_foes(party, member, swing, keys, dice),
            lambda dice: melee.attack_foes(party, member, swing, keys[:1], dice),
            lambda dice: foes_turn.foe_attacks(now, keys[0], member.id, dice, small - 1),
            lambda dice: foes_turn.foes_attack(now, dice),
            lambda dice: blasts.blast(now, [member.id, keys[0]], small, saving, dice),
            lambda dice: blasts.cast_at(party, member, spell, sorted(set(keys)), dice),
            lambda dice: rounds.next_round(now, dice, ambush if small == 1 else None),
            lambda dice: rounds.morale(party, {fight.kind_of(foes[0].name): 9}, dice),
            lambda dice: rounds.reaction(party, small, dice),
        )
    )
