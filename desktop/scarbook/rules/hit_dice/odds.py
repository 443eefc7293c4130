"""The exact odds of a strike."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from scarbook.rules.hit_dice.chances import EASY, best_reaches
from scarbook.rules.hit_dice.strikes import Guard, Strike, parrying_faces, takes

_MISS, _HIT, _SIX = range(3)


class Odds(Struct, frozen=True):
    hurts: Fraction  # The chance that the target loses any HD.
    damage: Fraction  # The HD that it can expect to lose.


@lru_cache(maxsize=256)
def strike_odds(strike: Strike, guard: Guard) -> Odds:
    """Where the strike has a reroll, these are the odds if it is spent on a miss."""
    import icepool

    wins = strike.hitting(guard.ac)
    results = [_SIX if face == 6 else _HIT if face in wins else _MISS for face in range(1, 7)]
    pools = icepool.Die(results).pool(strike.dice + strike.weak).expand()
    hurts = damage = Fraction(0)
    for pool, ways in pools.items():
        kept = sorted(pool, reverse=True)[strike.weak :][: 1 if strike.best_only else None]
        rerolling = strike.reroll and kept[-1] == _MISS
        ends = [[*kept[:-1], again] for again in results] if rerolling else [kept]
        share = Fraction(ways, pools.denominator() * len(ends))
        for end in ends:
            odds = _after_hits(strike, guard, end.count(_HIT), end.count(_SIX))
            hurts += share * odds.hurts
            damage += share * odds.damage
    return Odds(hurts, damage)


def parry_chance(guard: Guard) -> Fraction:
    return Fraction(0 if guard.shield is None else len(parrying_faces(guard.shield)), 6)


def _after_hits(strike: Strike, guard: Guard, hits: int, sixes: int) -> Odds:
    tells = 1 - parry_chance(guard)
    if strike.unarmed:
        tells *= best_reaches(1 + strike.strength_tiers, EASY)
    damage = tells * (
        hits * takes(strike, guard, six=False) + sixes * takes(strike, guard, six=True)
    )
    any_hit, any_six = 1 - (1 - tells) ** hits, 1 - (1 - tells) ** sixes
    if strike.aimed is not None:
        damage += any_hit * _aim_adds(strike, guard, strike.aimed, six=False)
        damage += (1 - any_hit) * any_six * _aim_adds(strike, guard, strike.aimed, six=True)
    return Odds(1 - (1 - any_hit) * (1 - any_six), damage)


def _aim_adds(strike: Strike, guard: Guard, plus: int, *, six: bool) -> Fraction:
    aimed = sum(takes(strike, guard, six, face + plus) for face in range(1, 7))
    return Fraction(aimed, 6) - takes(strike, guard, six)
