"""Each panel, imported when it is first opened, which keeps the launch quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from scarbook.rules.character import C
from scarbook.rules.games import game_of
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.powers import Trait
from scarbook.rules.traits import trait_shelf, trait_use
from scarbook.ui.session.session import Session
from scarbook.ui.view import Editor, editor

if TYPE_CHECKING:
    from scarbook.ui.panels.base import Panel


def edit_trait_panel(session: Session, trait_id: int | None = None) -> "Panel":
    from scarbook.ui.powers.trait_editor import SheetTrait

    return SheetTrait(session, game_of(session.character).powers, trait_id)


def use_trait_panel(session: Session, trait_id: int, who: str = "", target: str = "") -> "Panel":
    from scarbook.ui.powers.use import UsePanel

    return UsePanel(session, lambda character: trait_use(character, trait_id), who, target)


def use_item_panel(session: Session, item_id: int, who: str = "", target: str = "") -> "Panel":
    from scarbook.ui.powers.use import UsePanel

    return UsePanel(session, lambda user: game_of(user).goods.use(user, item_id), who, target)


def trait_editor(rules: PowerRules[C]) -> Editor[C]:
    def make(
        session: Session[C], trait: Trait | None, then: Callable[[Trait], object]
    ) -> "Panel[C]":
        from scarbook.ui.powers.trait_editor import LibraryTrait

        return LibraryTrait(session, rules, trait, then)

    return editor(trait_shelf(rules), make)
