"""Traits for tests, and what a player might do with any."""

from scarbook.rules import edits, traits
from scarbook.rules.games import game_of
from scarbook.rules.powers import Amount, Check, Cost, Duration, Effect, Power, Trait, Uses
from scarbook.rules.using import use_power


def trait(name, *effects, text="", **parts):
    return Trait(name=name, text=text, power=Power(tuple(Effect(*e) for e in effects), **parts))


WITCHFIRE = trait(
    "Witchfire",
    uses=Uses(2, 2, "night"),
    cost=Cost("round", opening=True),
    check=Check("willpower", "Sorcery"),
    amount=Amount("deadly", "harm"),
)
POISONED = trait("Poisoned", ("fortitude", -1), duration=Duration(3, "days"))


def having(character, *given):
    for each in given:
        character = traits.add_trait(character, each, game_of(character).powers).character
    return character


def using(character, name, friend=None, menacing=0):
    """The rule that uses a trait."""
    chosen = next(each for each in character.traits if each.name == name)
    rules = game_of(character).powers
    return lambda dice: use_power(
        traits.trait_use(character, chosen.id), rules, dice, friend, menacing
    )


def trait_actions(character, rng):
    """Rules that take the dice."""
    c, rules, pick = character, game_of(character).powers, rng.choice

    def maybe(part):
        return pick((part, None))

    target = pick(list(rules.targets))
    when = pick(("", "at night")) if target in rules.rolled else ""
    new = trait(
        pick(("Hex", "Żółć & <lore>")),
        (target, pick((-9, -1, 1, 3)), when, "Climbing"),
        uses=maybe(Uses(2, 2, pick(rules.refills))),
        cost=maybe(Cost("arm", 1)) if rules.costs else None,
        check=maybe(Check(pick(list(rules.checks)), "Climbing")),
        amount=maybe(Amount(pick(("1d4-2", *rules.blows)), pick(("heal", "harm")))),
        duration=maybe(Duration(2, pick(rules.units))),
    )
    old, refill = pick(c.traits or (new,)), pick(rules.refills)
    return [
        lambda dice: traits.add_trait(c, new, rules),
        lambda dice: traits.change_trait(c, new, rules, old),
        lambda dice: traits.remove_trait(c, old.id, rules),
        lambda dice: use_power(traits.trait_use(c, old.id), rules, dice),
        lambda dice: edits.add_counter(c, "Luck", 0, 3, refill),
    ]
