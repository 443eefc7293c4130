"""The people and stores that goods and money can pass between."""

from scarbook.rules.money import worth
from scarbook.rules.outcome import Refusal
from scarbook.rules.store import Holder
from scarbook.ui.session.session import Session
from scarbook.ui.stores.moving import holdings
from scarbook.ui.widgets.controls import Pick
from scarbook.ui.widgets.form import Form


class Holders:
    """A form's two picks: whose goods, and whose money. The second follows the first."""

    def __init__(self, session: Session, form: Form, holder: Holder | None = None) -> None:
        self._session, self._form = session, form
        self._shown, self._followed = session.selection.current, holder
        if not (options := self._options()):
            raise Refusal("No one in this party is in play. Use Party ▸ Add a character.")
        self.goods: Pick[Holder] = form.add("Gear of", Pick(options, holder or self._shown))
        self.money: Pick[Holder] = form.add("Purse of", Pick(options, self.goods.value))

    def _options(self, *, purses: bool = False) -> list[tuple[Holder, str]]:
        held = holdings(self._session)
        words = held.currency.words
        people = sorted(held.people, key=lambda who: held.people[who].is_hireling)
        holders: list[Holder] = [*people, *(store.id for store in held.party.stores)]
        return [
            (each, held[each].name + f" ({words(worth(held[each]))})" * purses) for each in holders
        ]

    def refresh(self) -> None:
        if not (options := self._options()):
            raise Refusal("No one in this party is in play.")
        moved = self._shown != self._session.selection.current
        self._shown = self._session.selection.current
        self.goods.offer(options, self._shown if moved else None)
        follows, self._followed = self._followed != self.goods.value, self.goods.value
        self.money.offer(self._options(purses=True), self.goods.value if follows else None)
        self._form.reveal(self.goods, len(options) > 1)
