"""Panels for hirelings and followers: loyalty, a share, and a follower who becomes a store."""

from fractions import Fraction

from msgspec.structs import replace

from scarbook.rules import hirelings, loyalty, stores
from scarbook.rules.character import Character
from scarbook.rules.dice import Dice
from scarbook.rules.game import LOYALTY
from scarbook.rules.games import game_of
from scarbook.rules.limits import MOST_ADJUSTMENT
from scarbook.rules.lists import found
from scarbook.rules.names import Search, searchable
from scarbook.rules.outcome import PartyOutcome, Refusal
from scarbook.rules.store import StoreKind
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.households import employer_of, hirelings_of
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, Pick, Stepper


def _at_hand(session: Session) -> list[Character]:
    """The hirelings of the party or the employer on show, or the hireling who is."""
    if session.selection.listing is None:
        return [each for each in session.selection.members() if each.is_hireling]
    character = session.character
    if character.is_hireling:
        return [character]
    return [each for each in hirelings_of(session, character) if each.standing == "active"]


class CheckLoyalty(Panel):
    title = "Check loyalty"
    topic = "Hirelings"

    def __init__(self, session: Session, hireling_id: str) -> None:
        super().__init__(session)
        names = [(each.id, each.name) for each in _at_hand(session)]
        if not names:
            raise Refusal("There is no hireling here. Hire one on a character's Followers tab.")
        self.who: Pick[str] = self.form.add("Hireling", Pick(names, hireling_id or None))
        self.modifier = self.form.add(
            "Modifier", Stepper("Modifier", -MOST_ADJUSTMENT, MOST_ADJUSTMENT)
        )
        self.ticks, self.employer_ticks = self.form.add_bare(Ticks()), self.form.add_bare(Ticks())
        if names[1:] and not hireling_id:  # Otherwise what is typed is the dice.
            self.setFocusProxy(self.who)

    def plan(self) -> Plan:
        hireling = self.session.documents.load(self.who.value)
        employer = employer_of(self.session, hireling)
        leader = self.employer_ticks.on(employer or hireling, (LOYALTY,) if employer else ())
        employer = employer and leader
        hireling = self.ticks.on(hireling, (LOYALTY, *game_of(hireling).hiring.targets))
        check = (hireling, employer, self.modifier.value)
        score = loyalty.loyalty(*check)
        label = f"Holds on {score.value} or less"

        def rule(dice: Dice) -> PartyOutcome[Character]:
            parts = loyalty.check_loyalty(*check, dice).outcomes
            # The roll goes to the first, and the result card looks for it on the page that shows.
            shown = self.session.selection.current
            first, *rest = sorted(parts, key=lambda each: each.character.id != shown)
            # With a tone and no roll, a recap would tell the other's entry as a harm or a gain.
            return PartyOutcome((first, *(replace(each, tone="plain") for each in rest)))

        return Plan(rule, odds=(Odds(label, loyalty.chance_to_hold(*check), why=score.why),))


class SetShare(Panel):
    topic = "Hirelings"
    is_edit = True

    def __init__(self, session: Session, hireling_id: str) -> None:
        super().__init__(session)
        self._id, hireling = hireling_id, session.documents.load(hireling_id)
        self.title = f"{hireling.name}'s share"
        shares = sorted({*hirelings.SHARES, hireling.share})
        options = [(each, hirelings.share_words(each).capitalize()) for each in shares]
        self.share: Pick[Fraction] = self.form.add("Takes", Pick(options, hireling.share))
        self.setFocusProxy(self.share)

    def plan(self) -> Plan:
        hireling = self.session.documents.load(self._id)
        changed = hirelings.set_share(hireling, self.share.value)
        employer = employer_of(self.session, hireling)
        return Plan(lambda _: hirelings.told_to(employer, changed), preview=False)


class FollowerToStore(Panel):
    def __init__(self, session: Session, follower_id: int) -> None:
        super().__init__(session)
        self._id, follower = follower_id, found(session.character.followers, follower_id)
        self.title = f"Turn {follower.name} into a store"
        kinds: tuple[StoreKind, ...] = ("mule", "cart", "other")
        words = searchable(f"{follower.name} {follower.role}")
        likely = next((kind for kind in kinds if Search(kind).finds_in(words)), kinds[-1])
        options = [(kind, kind.capitalize()) for kind in kinds]
        self.kind: Chips[StoreKind] = self.form.add("Kind", Chips(options, likely))
        self.setFocusProxy(self.kind)

    def plan(self) -> Plan:
        character, party = self.session.character, self.session.selection.home.party
        name = found(character.followers, self._id).name
        label = replace(stores.USUAL[self.kind.value], name=name)
        return Plan(
            lambda _: hirelings.follower_to_store(party, character, self._id, label),
            "Make the store",
        )
