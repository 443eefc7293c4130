"""What is stored of a Hit Dice party."""

from scarbook.rules.party import Party


class HitDiceParty(Party, frozen=True, kw_only=True, tag="hit-dice"):
    pass
