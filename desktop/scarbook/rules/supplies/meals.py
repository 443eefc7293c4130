"""What a rest does to the supplies: everyone eats and drinks, and a night outlasts any flame."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.character import C
from scarbook.rules.events import Ate
from scarbook.rules.outcome import Edit, Outcome, PartyOutcome
from scarbook.rules.party import Party
from scarbook.rules.store import Supply
from scarbook.rules.supplies.stock import Pile, Stock
from scarbook.rules.text import counted, listed


class Larder(Struct, frozen=True):
    rations: int
    mouths: int
    drinks: int | None  # None with a waterskin, which never runs dry.

    @property
    def days(self) -> int:
        return self.rations // max(self.mouths, 1)

    @property
    def words(self) -> str:
        food = f"{counted(self.rations, 'ration')} for {counted(self.mouths, 'mouth')}"
        if self.drinks is None:
            return food
        return f"{food}, and {counted(self.drinks, 'drink') if self.drinks else 'nothing to drink'}"


def larder(party: Party, people: Sequence[C]) -> Larder:
    stock = Stock(party, people)
    drinks = None if stock.count("waterskin") else stock.count("drink")
    return Larder(stock.count("food"), len(people), drinks)


def count_food(party: Party, on: bool) -> Edit[Party]:
    line = "Every rest eats and drinks." if on else "A rest eats only when you tick it."
    title = "Started counting food and drink" if on else "Stopped counting food and drink"
    return Edit(replace(party, eats=on), title, (line,))


def after_rest(
    party: Party,
    people: Iterable[C],
    rest: PartyOutcome[C],
    days: int,
    eaters: Collection[str],
) -> PartyOutcome[C]:
    """The rest, with its meals in the same action. No days is a break, and a night is one day.

    `people` are all whose packs are within reach. An edit in `rest` is taken to be the party's.
    """
    rested = {each.character.id: each for each in rest.outcomes}
    everyone = {each.id: each for each in people} | {k: v.character for k, v in rested.items()}
    stock = Stock(party, everyone.values())
    rations = stock.count("food")
    news = _meals(stock, [key for key in rested if key in eaters], days) if eaters else []
    if days:
        news += [f"{light.words} has burnt out." for light in party.lights if light.lit]
        stock.change_party(lights=tuple(light for light in party.lights if not light.lit))
    title = rest.title or rest.outcomes[0].title
    for fed in stock.held.outcomes(title):
        own = rested.get(fed.character.id, replace(fed, lines=()))
        rested[fed.character.id] = replace(
            own, character=fed.character, lines=own.lines + fed.lines
        )
    first, *others = rested.values()
    if eaten := rations - stock.count("food"):
        first = replace(first, events=(*first.events, Ate(eaten)))
    outcomes, now = (first, *others), stock.held.party
    if rest.edits:
        edit = replace(rest.edits[0], document=now, lines=(*rest.edits[0].lines, *news))
        return replace(rest, outcomes=outcomes, edits=(edit, *rest.edits[1:]))
    # One character's rest is told whole, in one place.
    told = outcomes[0].lines
    first = replace(outcomes[0], lines=(*told, *(line for line in news if line not in told)))
    edits = (Edit(now, title, tone=first.tone),) if now != party else ()
    return PartyOutcome((first, *outcomes[1:]), edits)


def _meals(stock: Stock[C], eaters: Sequence[str], days: int) -> list[str]:
    """Serves everyone, and gives the news for the whole party."""
    used = {who: Counter[Pile]() for who in eaters}

    def serve(kind: Supply, waiting: Sequence[str]) -> Sequence[str]:
        """Gives who is left waiting. No one's last ration goes to a friend before themselves."""
        for own in (True, False):
            drawn = {who: stock.draw(kind, who, own=own) for who in waiting}
            for who, pile in drawn.items():
                used[who].update([pile] if pile else [])
            waiting = [who for who in waiting if not drawn[who]]
        return waiting

    thirsty = () if stock.count("waterskin") else eaters
    lacks: dict[str, Counter[str]] = {"food": Counter(), "drink": Counter()}
    if not days:
        lacks = {"a bite or a drink": Counter(serve("food", serve("drink", thirsty)))}
    for _ in range(days):
        lacks["food"].update(serve("food", eaters))
        lacks["drink"].update(serve("drink", thirsty))
    for who in eaters:
        had = ["water"] * (not thirsty) + stock.used_words(used[who], who)
        if had:
            stock.held.change(Outcome(stock.held.people[who], "", (f"Had {listed(had)}.",)))
    stock.settle()
    stock.change_party(eats=True)
    news = []
    for what, missed in lacks.items():
        for times in sorted(set(missed.values()), reverse=True):
            alike = [stock.held.people[who] for who in missed if missed[who] == times]
            long = f" for {counted(times, 'day')}" * (days > 1)
            news.append(f"{listed([each.name for each in alike])} went without {what}{long}.")
            for each in alike:  # Their own journal tells it too.
                stock.held.change(Outcome(each, "", (news[-1],)))
    if days and (left := stock.count("food")):
        news.append(f"{counted(left, 'ration')} left.")
    elif days and not lacks["food"]:
        news.append("That was the last of the food.")
    return news
