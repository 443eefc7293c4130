"""The type checker sees through the session, the panels and the lists of games."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

# Each line with a comment must fail with that error code, and no other line may fail.
MISTAKES = """
from scarbook.rules.dice import throw
from scarbook.rules.games import GAMES
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.ui.session.memory import Key
from scarbook.ui.nerve import lazy
from scarbook.ui.panels.base import Panel
from scarbook.ui.stores.lazy import give_panel
from scarbook.ui.session.action import Action, Opens
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Tick

def shared(session: Session, view: View, panel: Panel) -> None:
    session.character.name
    session.character.nmae  # attr-defined
    session.character.nerve  # attr-defined
    view.session.character.nmae  # attr-defined
    panel.session.selection.members()[0].nmae  # attr-defined
    throw(GAMES["nerve"].random_character, abs).character.nmae  # attr-defined
    session.open(give_panel, 3)
    session.open(give_panel, "rope")  # arg-type
    session.open(give_panel, 3, 4)  # call-arg
    session.memory[Key[int]("AC")] = "high"  # misc
    panel.remembered(Key[int]("AC"), Tick("Shield"))  # arg-type

def in_a_game(session: Session[NerveCharacter], other: Session[HitDiceCharacter]) -> None:
    session.character.nerve
    session.character.nmae  # attr-defined
    session.open(give_panel, 3)
    session.open(lazy.check_panel, "Sword")
    session.open(lazy.check_panel, 3)  # arg-type
    other.open(lazy.check_panel)  # arg-type

Action("Give", Opens(give_panel, 3))
Action("Give", Opens(give_panel, "rope"))  # arg-type
Action("Name", lambda session: session.character.nmae)  # attr-defined
"""


def test_mypy_finds_a_misspelt_field_and_a_wrong_argument_to_a_panel(tmp_path):
    snippet = tmp_path / "mistakes.py"
    snippet.write_text(MISTAKES, encoding="utf-8")
    command = [sys.executable, "-m", "mypy", str(snippet)]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    found = re.findall(r"mistakes\.py:(\d+): error: .*\[([\w-]+)\]$", report, re.MULTILINE)
    lines = enumerate(MISTAKES.splitlines(), 1)
    expected = {(str(n), line.partition("# ")[2]) for n, line in lines if "# " in line}
    assert set(found) == expected, report


def test_the_source_has_at_most_60_any():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "desktop").rglob("*.py"))
    assert sum(len(re.findall(r"\bAny\b", source)) for source in sources) <= 60
