"""A round for the whole party, and a character's move in a fight."""

from typing import Literal

from scarbook.rules import fight
from scarbook.rules.amounts import percent
from scarbook.rules.limits import MOST_ADJUSTMENT, MOST_FOES
from scarbook.rules.nerve import fight_rounds, melee, rounds
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.checks import BIDING, chance_of, winning_faces
from scarbook.rules.nerve.fight_rounds import Move, Stance
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.rules.nerve.powers import INITIATIVE
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import MOST_INITIATIVE, Companion
from scarbook.rules.text import shortened
from scarbook.ui.nerve.skill_options import skill_options
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.powers.party_ticks import PartyTicks
from scarbook.ui.session.fight import scene_of
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, OptionalNumber, Pick, Several
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.text import explain

_MOVES: list[tuple[Move, str]] = [
    ("withdraw", "Withdraw"),
    ("move", "Move"),
    ("run", "Run"),
    ("trick", "Trick"),
    ("spell", "Spell"),
]


_PaperChoice = Literal["skip", "try", "bide"]


def _paper_choices(total: int | None) -> list[tuple[_PaperChoice, str]]:
    odds = "" if total is None else f" {percent(chance_of(winning_faces(total)))}"
    return [("skip", "Skip"), ("try", f"Initiative{odds}"), ("bide", f"Bide +{BIDING}")]


def _last_choice(party: NerveParty, companion: Companion) -> _PaperChoice:
    """A companion is skipped until the player keeps their initiative."""
    if stance := fight.turn_of(party, companion.key).stance:
        return "bide" if stance == "bide" else "try"
    return "skip" if companion.initiative is None or fight.round_of(party) else "try"


def _fighting(scene: melee.NerveScene) -> list[NerveCharacter]:
    side = scene.our_side(lambda member: not member.critical)
    return [each for each in scene.members if each.id in side]


def _standing_companions(scene: melee.NerveScene) -> list[Companion]:
    party = scene.party
    return [each for each in party.companions if not fight.turn_of(party, each.key).down]


class PartyRound(Panel[NerveCharacter]):
    """Each starts on what they chose last round."""

    topic = "The round"

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        self.stances: dict[str, Chips[bool]] = {}
        self.skills: dict[str, Several[str]] = {}
        self.on_paper: dict[str, Chips[_PaperChoice]] = {}
        self.totals: dict[str, OptionalNumber] = {}  # The companions'.
        self._choosing = self.form.add_bare(Form())
        self.ticks = self.form.add_bare(PartyTicks())
        party = scene_of(session, NerveParty).party
        skipped = {_last_choice(party, each) for each in party.companions} == {"skip"}
        self._companions = self.form.fold("Companions' initiative") if skipped else self._choosing
        self._more = self.form.fold("Skills and modifier")
        self.modifier = self._more.add_number("Modifier", -MOST_ADJUSTMENT, MOST_ADJUSTMENT)

    def refresh(self) -> None:
        scene = scene_of(self.session, NerveParty)
        self.title = f"Round {fight.round_of(scene.party) + 1:,}"
        fit = {each.id: each for each in _fighting(scene)}
        for who, member in fit.items():
            if who not in self.stances:
                self._add(member)
        on_paper = {each.key: each for each in _standing_companions(scene)}
        for who, companion in on_paper.items():
            if who not in self.on_paper:
                self._add_companion(companion, _last_choice(scene.party, companion))
        for who, chips in self.stances.items():
            self._choosing.reveal(chips, who in fit)
        for who, skills in self.skills.items():
            self._more.reveal(skills, who in fit)
        for who, choice in self.on_paper.items():
            self._companions.reveal(choice, who in on_paper)
            self._companions.reveal(self.totals[who], who in on_paper and choice.value == "try")

    def _add_companion(self, companion: Companion, choice: _PaperChoice) -> None:
        who, name = companion.key, companion.name
        chips = Chips(_paper_choices(companion.initiative), choice)
        total = OptionalNumber("The total", 0, MOST_INITIATIVE, companion.initiative)
        self.on_paper[who] = self._companions.add_under(shortened(name, 30), chips)
        self.totals[who] = self._companions.add("Their total, to roll it here", total)
        total.setAccessibleName(f"{name}: total")

    def _add(self, member: NerveCharacter) -> None:
        bided = member.round is not None and member.round.stance == "bide"
        chips, skills = Chips([(False, ""), (True, "")], bided), Several[str]()
        skills.offer(skill_options(member, (rounds.BRAWLING,)), rounds.initiative_skills(member))
        self.stances[member.id] = self._choosing.add_under(shortened(member.name, 30), chips)
        self.skills[member.id] = self._more.add(shortened(member.name, 14), skills)
        skills.setAccessibleName(f"{member.name}: skills")

    def plan(self) -> Plan:
        scene = scene_of(self.session, NerveParty)
        fit = _fighting(scene)
        stances = {
            each.id: Stance(
                self.stances[each.id].value, self.skills[each.id].value, self.modifier.value
            )
            for each in fit
        }
        rolling = {who: INITIATIVE for who, stance in stances.items() if not stance.bides}
        skills = {who: stance.skills for who, stance in stances.items()}
        scene = self.ticks.on(scene, rolling, skills)
        for member in (each for each in scene.members if each.id in stances):
            total = fight_rounds.next_initiative(scene, member, stances[member.id])
            chance, chips = chance_of(winning_faces(total.value)), self.stances[member.id]
            chips.offer([(False, f"Initiative {percent(chance)}"), (True, f"Bide +{BIDING}")])
            explain(chips, total.why)
        for who in (each.key for each in _standing_companions(scene)):
            choice, number = self.on_paper[who], self.totals[who].number
            choice.offer(_paper_choices(number))
            if choice.value != "skip":
                stances[who] = Stance(choice.value == "bide", total=number)
        return Plan(
            lambda dice: fight_rounds.next_round(scene, stances, dice),
            "Start the round",
            preview=False,
        )


class MovePanel(Panel[NerveCharacter]):
    title = "Move or leave an opening"
    topic = "Openings"

    def __init__(self, session: Session[NerveCharacter], move: Move = "withdraw") -> None:
        super().__init__(session)
        members = scene_of(session, NerveParty).members
        if not members:
            raise Refusal("No one in this party is in play.")
        names = [(each.id, each.name) for each in sorted(members, key=lambda each: each.critical)]
        self.who = self.form.add("Who", Pick(names, session.selection.current))
        self.form.reveal(self.who, len(names) > 1)
        self.deed = self.form.add_bare(Chips(_MOVES, move), "What they do")
        self.menacing = self.form.add_number("Menacing foes", 0, MOST_FOES)
        self._counted: tuple[str, int] | None = None

    def plan(self) -> Plan:
        scene, who, move = scene_of(self.session, NerveParty), self.who.value, self.deed.value
        character = scene.member(who)
        if character is None:
            raise Refusal(fight.GONE)
        near, menacing = melee.in_reach(scene, character), melee.menacing(scene, character)
        if self._counted != (who, len(menacing)):
            self._counted, self.menacing.value = (who, len(menacing)), len(menacing)
        self.form.reveal(self.menacing, move != "move")
        cost = self.menacing.value * (move != "move")
        notes = [
            f"In reach: {fight.tally(near) or 'no one'}. "
            f"Menacing: {fight.tally(menacing) or 'no one'}."
        ]
        if move == "run":
            notes.append("Half as far again as a move, with nothing weighty in hand.")
        return Plan(
            lambda dice: fight_rounds.make_move(scene, who, move, cost, dice),
            f"Pay {cost} nerve" if cost else "Go ahead",
            notes=tuple(notes),
        )
