"""Nerve and HD as pips on exported pages."""

from itertools import takewhile

import pytest
from PySide6.QtCore import QRectF

from scarbook.rules.games import game_of
from scarbook.share.contents import packed
from scarbook.share.print import drawing
from scarbook.share.print.painted import picture
from scarbook.share.print.paper import PAPERS
from tests.painting import pips
from tests.share.bundles import changed, sample
from tests.share.exports import WebPage, exported


@pytest.fixture(params=[("nerve", {"nerve": 2}), ("hit-dice", {"hd": 2})], ids=lambda p: p[0])
def hurt(request):
    game, changes = request.param
    return changed(sample(game), **changes)


def expected(bundle):
    most = game_of(bundle.character).summary(bundle.character).maximum
    assert most > 4
    return "●●" + "○" * (most - 2)


def test_a_painted_page_fills_those_that_are_left(hurt, monkeypatch):
    places, pip = [], drawing.pip

    def record(x, middle, size, **how):
        mark = pip(x, middle, size, **how)

        def paint(painter):
            if size > drawing.TICK_SIDE:
                room = QRectF(x - 2, middle, size + 4, 1)
                places.append(painter.transform().mapRect(room).toRect())
            mark(painter)

        return paint

    monkeypatch.setattr(drawing, "pip", record)
    image = picture(packed([hurt]), PAPERS["a4"])
    assert pips(image.copy(places[0] | places[-1]), 0, drawing.PAPER) == expected(hurt)


def test_a_web_page_fills_those_that_are_left(hurt):
    tags = WebPage(exported("html", hurt).decode()).tags
    after = tags[[attributes.get("class") for _, attributes in tags].index("pips") + 1 :]
    circles = takewhile(lambda tag: tag[0] == "i", after)
    assert "".join("●" if each.get("class") == "on" else "○" for _, each in circles) == expected(
        hurt
    )
