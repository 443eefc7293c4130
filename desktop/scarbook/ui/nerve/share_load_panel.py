"""Share the load: the proposal, before anything moves."""

from scarbook.rules.nerve.balancing import can_hand_over
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.load import coin_pounds, load_of
from scarbook.rules.nerve.share_load import beasts_of, loot_of, share_the_load
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session
from scarbook.ui.stores.moving import carriers
from scarbook.ui.widgets.controls import Tick


class ShareTheLoad(Panel[NerveCharacter]):
    title = "Share the load"
    topic = "Share the load"
    grows = True

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        at_ease = not any(load_of(each).hampered for each in carriers(session))
        self.loot = self.form.add_bare(Tick("Pick up the loot too", at_ease))
        self.hand_over = self.form.add_bare(Tick("Bulky loot may change hands"))
        self.coins = self.form.add_bare(Tick("Pool coins on a mule or cart"))

    def refresh(self) -> None:
        party = self.session.selection.home.party
        hampered = [each for each in carriers(self.session) if load_of(each).hampered]
        self.form.reveal(self.loot, bool(loot_of(party)))
        self.form.reveal(self.coins, bool(beasts_of(party)) and any(map(coin_pounds, hampered)))
        self.form.reveal(self.hand_over, any(can_hand_over(i) for c in hampered for i in c.gear))

    def plan(self) -> Plan:
        party, people = self.session.selection.home.party, carriers(self.session)
        found = share_the_load(
            party,
            people,
            loot=self.loot.value,
            hand_over=self.hand_over.value,
            coins=self.coins.value,
        )
        if not found.moves:
            by_hand = "This found no move that helps, but you may see one."
            at_ease = "Nobody is strained or encumbered."
            raise Refusal(" ".join((*found.unsolved, by_hand)) if found.unsolved else at_ease)
        before = {person.id: load_of(person) for person in people}
        purses = {person.id: person.coins for person in people}
        loads = (
            f"{person.name}: {was} → {now} burdens."
            for person in (outcome.character for outcome in found.result.outcomes)
            if str(was := before[person.id]) != str(now := load_of(person))
        )
        verdict = found.unsolved or ("Nobody will be strained or encumbered.",)
        if any(each.character.coins != purses[each.character.id] for each in found.result.outcomes):
            verdict += ("The coins go in one heap. Only the journal will say whose they were.",)
        return Plan(
            lambda _: found.result,
            f"Make {counted(len(found.moves), 'move')}",
            notes=(*verdict, "", *found.moves, "", *loads),
            preview=False,
        )
