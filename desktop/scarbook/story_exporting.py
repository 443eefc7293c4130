"""Where a recap or a life meets the roster's pictures, for the window and the command line."""

from scarbook.roster import stories
from scarbook.roster.chronicle import Chronicle
from scarbook.roster.roster import Roster
from scarbook.rules.character import Character
from scarbook.rules.story.nights import Night
from scarbook.share.avatars import Avatar
from scarbook.share.progress import stage
from scarbook.share.story.contents import LifeExport, RecapExport


def recap_export(chronicle: Chronicle, night: Night) -> RecapExport:
    stage("Reading the journal")
    recap = stories.recap(chronicle, night)
    # One who has died since still stood at the end of that night, and is not greyed in it.
    stood = {item.who for item in recap.standing}
    avatars = {
        each.id: _avatar(chronicle.roster, each, each.standing == "dead" and each.id not in stood)
        for each in recap.cast
    }
    return RecapExport(recap, avatars)


def life_export(roster: Roster, character_id: str) -> LifeExport:
    stage("Reading the journal")
    character = roster.load(character_id).character
    life = stories.life(Chronicle.of(roster, character_id), character)
    return LifeExport(life, _avatar(roster, character, character.standing == "dead"))


def _avatar(roster: Roster, character: Character, dead: bool) -> Avatar:
    colour = roster.avatar_colour(roster.characters()[character.id])
    portrait = roster.portrait(character.portrait) if character.portrait else None
    return Avatar(character.name, colour, portrait, dead)
