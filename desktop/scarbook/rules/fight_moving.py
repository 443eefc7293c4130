"""A lone character's fight, companions and lights, which go with them when they join a party."""

from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.character import C
from scarbook.rules.fighters import Fight
from scarbook.rules.lists import next_id
from scarbook.rules.names import same_name
from scarbook.rules.outcome import Edit, PartyOutcome
from scarbook.rules.party import Party
from scarbook.rules.supplies.joining import has_supplies, merged_supplies
from scarbook.rules.text import listed


def with_fights(joining: PartyOutcome[C], own: Sequence[Party]) -> PartyOutcome[C]:
    """`joining` starts with the edit of the party joined. `own` are the joiners' parties of one."""
    edits = list(joining.edits)
    for lone in (each for each in own if each.fight or each.companions or has_supplies(each)):
        at = next((n for n, e in enumerate(edits) if getattr(e.document, "id", "") == lone.id), -1)
        if at < 0:
            edits.append(Edit(lone, edits[0].title))
        source, party = edits[at].document, edits[0].document
        assert isinstance(source, Party)
        assert isinstance(party, Party)
        party, source = merged_supplies(party, source)
        party, lines = _merged(party, source)
        edits[0] = replace(edits[0], document=party, lines=(*edits[0].lines, *lines))
        bare = source.fighting_as(type(source)(name=source.name))
        bare = replace(bare, fight=None, foes=(), companions=())
        edits[at] = replace(edits[at], document=bare, lines=(*edits[at].lines, *lines))
    return replace(joining, edits=tuple(edits))


def _merged(party: Party, lone: Party) -> tuple[Party, list[str]]:
    keys, lines = {"": "", lone.owner: lone.owner}, []
    for old in lone.companions:
        new = next((each for each in party.companions if same_name(each.name, old.name)), None)
        if new is None:
            new = replace(old, id=next_id(party.companions, party.retired_id))
            party = replace(party, companions=(*party.companions, new))
        keys[old.key] = new.key
    if lone.companions:
        lines.append(f"Companions come too: {listed([each.name for each in lone.companions])}.")
    if lone.fight:
        if party.fight is None:
            party = replace(party.fighting_as(lone), fight=Fight(lone.fight.round))
        had = len(party.foes)
        party = fight.with_foes(party, lone.foes)
        keys |= {old.key: new.key for old, new in zip(lone.foes, party.foes[had:], strict=True)}
        for turn in (turn for turn in lone.fight.turns if turn.who in keys):
            party = fight.with_turn(
                party, replace(turn, who=keys[turn.who], on=keys.get(turn.on, ""))
            )
        against = f" against {fight.tally(lone.foes)}" if lone.foes else ""
        lines.append(f"The fight{against} goes on, on the party's Fight tab.")
    return party, lines
