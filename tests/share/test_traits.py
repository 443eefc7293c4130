import pytest

from scarbook.rules import edits
from scarbook.rules.powers import Uses
from tests.rules.traits import having, trait
from tests.share.bundles import changed, new
from tests.share.exports import exported, read_as_text


@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
@pytest.mark.parametrize("format_id", ["pdf", "html", "md", "chat"])
def test_an_export_gives_each_trait_in_full(game, format_id):
    bundle = new(game)
    hates = trait(
        "Hates <b>*bandits*",
        ("attack", 1, "against the bandits of the northern road"),
        uses=Uses(2, 1, "night"),
        text="They burnt the mill.",
    )
    character = edits.add_counter(having(bundle.character, hates), "Luck", 2, 3, "night").character
    bundle = changed(bundle, traits=character.traits, counters=character.counters)
    text = " ".join(read_as_text(format_id, exported(format_id, bundle)).split())
    assert hates.name in text
    assert "2 a day, +1 to attack, against the bandits of the northern road" in text
    assert "Luck: 2 of 3" in text
    assert "refills overnight" in text
    assert hates.text in text
