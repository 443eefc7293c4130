"""What is stored of a Nerve party."""

from scarbook.rules.party import Party


class NerveParty(Party, frozen=True, kw_only=True, tag="nerve"):
    pass
