"""Lighting a torch, a candle or a lantern, and putting one out."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules.character import C
from scarbook.rules.lists import added, next_id, swapped, without
from scarbook.rules.outcome import Edit, PartyOutcome, Refusal
from scarbook.rules.party import Flame, Light, Party
from scarbook.rules.store import Supply
from scarbook.rules.supplies.stock import Stock
from scarbook.rules.text import counted, listed

FUELS: dict[Flame, Supply] = {"torch": "torch", "lantern": "oil", "candle": "candle"}


def light(party: Party, people: Sequence[C], who: str, flame: Flame) -> PartyOutcome[C]:
    """One that was put out is lit again, before a new one is begun."""
    stock = Stock(party, people)
    bearer, lines = stock.held[who].name, []
    same = [each for each in party.lights if each.flame == flame]
    if begun := next((each for each in same if not each.lit), None):
        new = replace(begun, bearer=bearer, lit=True)
        lights = swapped(party.lights, new)
    else:
        if flame == "lantern" and stock.count("lantern") <= len(same):
            raise Refusal("Every lantern is lit already." if same else "No one has a lantern.")
        fuel = stock.draw(FUELS[flame], who)
        if fuel is None:
            raise Refusal(f"No one has {'any oil' if flame == 'lantern' else f'a {flame}'} left.")
        used = stock.used_words(Counter([fuel]), who)[0]
        lines.append(f"Used {used}: {stock.count(FUELS[flame]):,} left in all.")
        stock.settle()
        new = Light(next_id(party.lights, stock.held.party.retired_id), flame, bearer)
        new = replace(new, left=new.most)
        lights = added(party.lights, new)
    if party.dungeon_turn is not None:
        lines.append(f"It burns for {counted(new.left, 'turn')}.")
    stock.change_party(lights=lights, uses_light=True)
    return stock.held.result(f"Lit {new.words}", *lines)


def put_out(party: Party, light_id: int) -> Edit[Party]:
    """What is left of it is kept."""
    out = replace(_found(party, light_id), lit=False)
    return Edit(replace(party, lights=swapped(party.lights, out)), f"Put out {out.words}")


def burn_out(party: Party, light_id: int) -> Edit[Party]:
    gone = _found(party, light_id)
    return Edit(replace(party, lights=without(party.lights, light_id)), f"Used up {gone.words}")


def stop_counting(party: Party) -> Edit[Party]:
    return Edit(replace(party, lights=(), uses_light=False), "Stopped counting light")


def light_words(party: Party, people: Sequence[C]) -> str:
    """What is burning, and what there is to follow it."""
    said = [] if any(each.lit for each in party.lights) else ["Nothing is lit."]
    for each in party.lights:
        left = f"{counted(each.left, 'turn')} left"
        if party.dungeon_turn is None:
            said.append(f"{each.words} is {'lit' if each.lit else 'out'}.")
        else:
            said.append(f"{each.words} {'has' if each.lit else 'is out, with'} {left}.")
    stock = Stock(party, people)
    spares: tuple[tuple[Supply, str, str], ...] = (
        ("torch", "torch", "torches"),
        ("oil", "flask of oil", "flasks of oil"),
        ("candle", "candle", "candles"),
    )
    spare = [counted(n, one, many) for kind, one, many in spares if (n := stock.count(kind))]
    return " ".join((*said, f"{listed(spare) or 'Nothing'} to spare."))


def _found(party: Party, light_id: int) -> Light:
    for each in party.lights:
        if each.id == light_id:
            return each
    raise Refusal("That light has burnt out.")
