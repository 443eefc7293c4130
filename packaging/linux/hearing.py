"""What Orca must say of the sample's sheet, a check, a hit and a round of a fight."""

import re

from linux.session import Speech, keys
from proof import check

_MOST_TABS = 40


def hear_play(speech: Speech) -> None:
    for part in (_sheet, _check, _hit, _fight, _rest, _creation):
        part(speech)


def _once(claim: str, said: list[str], pattern: str) -> None:
    heard = [words for words in said if re.search(pattern, words)]
    check(f"Orca says {claim}, once: {heard or said}", len(heard) == 1)


def _tab_until(speech: Speech, pattern: str, key: str = "Tab") -> list[str]:
    """All that is said on the way to the control that has these words."""
    said: list[str] = []
    for _ in range(_MOST_TABS):
        said += speech.after(key)
        if any(re.search(pattern, words) for words in said):
            break
    return said


def _roll(speech: Speech, dice: str) -> list[str]:
    keys(*("space" if key == " " else key for key in dice))
    return speech.after("Return")


def _sheet(speech: Speech) -> None:
    said = speech.after("F6") + _tab_until(speech, "Climbing")
    _once("that an action is a button", said, r"^Take a hit button")
    _once("a row's tick", said, r"^ticked")
    said = speech.after("Down")
    _once("that the next has none", said, r"^not ticked")
    check("and no hint for the mouse", not re.search(r"(?i)click|drag", " ".join(said)))
    _once("the scar", _tab_until(speech, "hound's bite"), "hound's bite")
    speech.after("ctrl+m")
    keys("r", "o")
    _once("a move in the catalogue", speech.after("Down"), r"\d lb")
    speech.after("Escape")


def _check(speech: Speech) -> None:
    _once("a check's odds", speech.after("ctrl+k"), r"1 to 7.*35%")
    _once("that a chip is a radio button", _tab_until(speech, "radio", "shift+Tab"), "radio button")
    speech.after("Escape", "ctrl+k")
    _once("the check's die and result", _roll(speech, "3"), r"passed.*\[3\]")
    speech.after("Escape")


def _hit(speech: Speech) -> None:
    _once("what a hit asks", speech.after("ctrl+h"), r"^Damage")
    _once("what it cost, and the scar's die", speech.after("Return"), r"Nerve 1 → 0.*\[\d\]")
    _once("that it is undone", speech.after("ctrl+z"), r"^Undone")


def _fight(speech: Speech) -> None:
    speech.after("ctrl+shift+a")
    _once("the foe who joins", _roll(speech, "ogre"), r"Ogre.*nerve 9")
    speech.after("Escape", "ctrl+i")
    _once("who has the initiative", _roll(speech, "1"), r"(?i)round 1.*won")
    _once("the odds of the foe's attack", speech.after("ctrl+shift+k"), r"Ogre.*\d%")
    _once("the foe's die, and what is next", _roll(speech, "20"), r"20")
    _roll(speech, "5")
    _once("the blow that answers it", _roll(speech, "4 1"), r"Ogre.*Nerve 9 → \d")


def _rest(speech: Speech) -> None:
    speech.after("ctrl+4")
    _once("who is ticked for a rest", _tab_until(speech, "ticked", "shift+Tab"), r"Crowe, ticked")
    _once("that the tick is cleared", speech.after("space"), r"not ticked")
    speech.after("Escape")


def _creation(speech: Speech) -> None:
    speech.after("ctrl+n")
    _tab_until(speech, r"^Roll .* button")
    _once("a new character's dice", speech.after("space"), r"Fortitude.*\d.*Reflex.*\d.*Willpower")
