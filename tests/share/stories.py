"""A usual night's recap and a life, as the formats are given them."""

from msgspec.structs import replace

from scarbook.rules.avatars import own_colour
from scarbook.rules.story.life import Chapter, Life, Milestone, Point
from scarbook.rules.story.nights import Night, milliseconds
from scarbook.rules.story.recap import Recap, RecapLine
from scarbook.share.avatars import Avatar
from scarbook.share.story.contents import LifeExport, RecapExport
from tests.share.bundles import NOW, sample

NAMES = ("Maud Fenn", "Aldith Crowe", "Bran Tolliver", "Osric Vane")


def night(number=7, title=""):
    at = milliseconds(NOW)
    return Night(number, at, at + 1, at, at, title)


def usual_recap(title="The toll bridge", **parts):
    maud, aldith, bran, osric = NAMES
    words = (
        "We passed for pilgrims until Bran's sack clinked. The ogre was under the bridge all "
        "along. Next time: sell the candlesticks in Harrowgate, and find out who the monk was."
    )
    people = (
        RecapLine("died", f"{maud} died", "Under the ogre's maul", maud, "harm"),
        RecapLine(
            "scar", f"{aldith} was scarred", "A hound's bite across the forearm", aldith, "harm"
        ),
        RecapLine(
            "rank", f"{aldith} raised Climbing to 4", who=aldith, aside="Raised Climbing to 4."
        ),
        RecapLine("felled", f"{bran} felled Bandit × 2", who=bran),
        RecapLine("unhurt", f"{osric} came through unhurt", who=osric),
    )
    happened = (
        RecapLine("1", "Climbed the weir. Aldith nearly drowned.", aside="Day 1"),
        RecapLine("2", "Talks with the toll-keeper broke down.", aside="Day 2"),
        RecapLine("3", "Fought Bandit × 3, Ogre and The hooded one: 4 rounds.", aside="Day 2"),
        RecapLine("4", "Back in safety.", aside="Day 3"),
    )
    haul = (RecapLine("coins", "Coins found", "+203"), RecapLine("idol", "Jade idol"))
    dice = (
        RecapLine("lucky", "Longest odds beaten", f"{maud}'s Fortitude save, at 10%", dice=(1,)),
        RecapLine("unlucky", "Surest thing missed", f"{osric}'s shot, at 55%", dice=(20,)),
    )
    standing = (RecapLine(name, name, "Nerve 5 of 8", name, track=(5, 8)) for name in NAMES[1:])
    lines = ((RecapLine("words", words),), people, happened, haul, dice, tuple(standing))
    recap = Recap("Thursday barrow crew", "nerve", night(title=title), (), *lines)
    avatars = {name: Avatar(name, own_colour(name), dead=name == maud) for name in NAMES}
    return RecapExport(replace(recap, **parts), avatars)


def long_recap(count=150):
    entry = "Entry{:03} of a night that went on until the candles were all burnt down."
    told = (RecapLine(str(n), entry.format(n), aside=f"Day {n // 9 + 1}") for n in range(count))
    return usual_recap(happened=tuple(told))


def saying(text):
    """A recap with this text in every place."""
    item = RecapLine("key", text, text, aside="Day 1", track=(1, 2))
    parts = ("people", "haul", "dice", "standing")
    alone = (replace(item, text=""),)
    return usual_recap(
        text[:200], whose=text[:200], words=alone, happened=alone, **dict.fromkeys(parts, (item,))
    )


def a_life(nights=7, scar="A hound's bite across the forearm"):
    points = (Point(night(n + 1), n * 3 % 4, 4 + n % 3, 6 + n // 4 % 9) for n in range(nights))
    told = (Milestone("Was scarred", scar, "harm"), Milestone("Rose to level 2", tone="good"))
    chapters = (
        Chapter("The beginning", "1 March 2026", (Milestone("Joined the roster"),)),
        *(Chapter(f"Game night {n + 1}", "14 March 2026", told) for n in range(0, nights, 3)),
    )
    life = Life(sample().character, f"{nights} game nights", "Nerve", chapters, tuple(points))
    return LifeExport(life, Avatar("Aldith Crowe", own_colour("A")))
