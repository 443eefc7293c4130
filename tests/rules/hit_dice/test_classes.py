from pathlib import Path

import pytest
from msgspec.structs import replace

from scarbook.rules.document import storable
from scarbook.rules.hit_dice.classes import source_classes
from tests.rules.hit_dice.class_numbers import TOPS, lines

RECORDED = Path(__file__).with_name("class_numbers.txt").read_text("utf-8").splitlines()


def recorded(name):
    return [line for line in RECORDED if line.startswith(name)]


@pytest.mark.parametrize("name", TOPS)
def test_the_four_give_the_numbers_of_release_1_under_any_name(name):
    renamed = replace(source_classes()[name], name="Gnoll", source=None)
    assert [line.replace("Gnoll", name) for line in lines(name, renamed)] == recorded(name)


@pytest.mark.parametrize("name", TOPS)
def test_a_character_with_only_its_class_name_gives_them_too(name):
    assert list(lines(name, name, lambda c: storable(replace(c, class_data=None)))) == recorded(
        name
    )
