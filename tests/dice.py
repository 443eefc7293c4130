"""Playing a rule with known dice."""

from scarbook.rules.dice import Dice, Roll, paths


def played(rule, *answers):
    """The rule's result. A bare int answers a roll of one die. Every answer must be used."""
    remaining = list(answers)

    def answer(request):
        assert remaining, f"no answer for {request}"
        given = remaining.pop(0)
        return (given,) if isinstance(request, Roll) and isinstance(given, int) else given

    result = rule(Dice(answer))
    assert not remaining, f"unused answers {remaining}"
    return result


def chance_that(rule, happens):
    return sum(chance for chance, end in paths(rule) if happens(end))
