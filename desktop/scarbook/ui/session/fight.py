"""A game's panels and buttons on the fight board. `rules/fight_rules.py` has the rest."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

from msgspec import Struct
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from scarbook.rules.character import C, Character
from scarbook.rules.fight import F, P, Scene, standing
from scarbook.rules.fight_rules import FightRules
from scarbook.rules.fighters import Foe
from scarbook.rules.party import Party
from scarbook.ui.session.action import Action, has_sheets
from scarbook.ui.session.session import Openable, Session

FIGHT = "Fight"  # The board's tab.
TOPIC = "The fight board"  # Its heading in the help.
F_co = TypeVar("F_co", bound=Foe, covariant=True)


class FoeForm(QWidget, Generic[F_co]):
    """The short form of a foe's numbers, any of which may be left blank."""

    changed = Signal()

    def foe(self, name: str) -> F_co:
        """As filled in, or a refusal. An edited foe keeps all that the form does not show."""
        raise NotImplementedError


class FightPages(Struct, Generic[C, P, F], frozen=True, kw_only=True):
    """Give it as `Pages.fight`, through a function that imports it on first use.

    The game lists its actions in its own menus too, with `when=in_a_fight` where that applies:
    Next round on Ctrl+I, Foes attack on Ctrl+Shift+K, and End the fight on Ctrl+Shift+E. Each may
    be run from a party's page or from a sheet. Add foes is in the menus already.
    """

    rules: FightRules[C, P, F]
    # The panel for an attacker and a target, each a `Who`: one is a foe, and the other a character
    # or a companion. It reads `scene_of` afresh in `plan`, and `stays_open`, so that its button
    # repeats the attack. For a companion's attack, the board asks for the damage itself.
    attack: Callable[[Session[C], str, str], Openable]
    form: Callable[[Session[C], F | None], FoeForm[F]]  # For a new foe, or filled in from one.
    next_round: Action[C]
    foes_attack: Action[C]
    end: Action[C]
    extras: tuple[Action[C], ...] = ()  # Further buttons, such as Morale.
    # The panel for an item's id, its user and the foe who is picked, if the usual one will not do.
    use_item: Callable[[Session[C], int, str, str], Openable] | None = None


AnyFight = FightPages[Character, Party, Foe]


def for_the_board(pages: FightPages[C, P, F]) -> AnyFight:
    """The board only ever hands a game its own characters, party and foes."""
    return cast(AnyFight, pages)


def scene_of(session: Session[C], kind: type[P]) -> Scene[C, P]:
    """The fight on show, or the place for one. `kind` is the game's party."""
    selection = session.selection
    party = selection.home.party
    assert isinstance(party, kind)
    return Scene(party, selection.members() if selection.party else (selection.character,))


def in_a_fight(session: Session) -> bool:
    return has_sheets(session) and session.selection.fight is not None


def faces_foes(session: Session, who: str) -> bool:
    """Whether this character takes part in a fight with a foe standing."""
    if not in_a_fight(session):
        return False
    scene = scene_of(session, Party)
    return bool(scene.member(who) and standing(scene.party.foes))
