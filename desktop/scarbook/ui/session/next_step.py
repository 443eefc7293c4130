"""What the result card can offer to do next. A game lists its offers in `Pages.next_steps`."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from scarbook.rules.events import Event
from scarbook.ui.session.documents import C_co
from scarbook.ui.session.session import Session


class StepButton(Struct, frozen=True):
    words: str
    act: Callable[[], object]  # It may raise a refusal.


class StepField(Struct, frozen=True):
    """A few words that the player may leave for later."""

    name: str
    take: Callable[[str], object]  # Given the words, never blank. It may raise a refusal.
    suggestions: tuple[str, ...] = ()


NextStep = StepButton | StepField
# Given the events of the newest result, while that stands. A character or a party is on show.
Offer = Callable[[Session[C_co], Sequence[Event]], NextStep | None]
