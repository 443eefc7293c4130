from contextlib import suppress

import pytest

from scarbook.rules.games import GAMES
from scarbook.rules.outcome import Refusal
from scarbook.ui.session.memory import Memory
from tests.screens import screens


@pytest.mark.parametrize("game_id", GAMES)
def test_no_plan_writes_to_memory(player, monkeypatch, game_id):
    planned, written = [], []
    for name in screens(player, game_id):
        if panel := player.window.panel:
            with monkeypatch.context() as patch, suppress(Refusal):
                patch.setattr(Memory, "__setitem__", lambda _, key, value: written.append(key))
                panel.plan()
                planned.append(name)
    assert "Attack" in planned
    assert written == []
