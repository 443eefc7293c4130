"""Initiative and surprise, morale, reactions, and the end of a fight."""

from typing import Literal

from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.hit_dice import party, rounds
from scarbook.rules.hit_dice.abilities import presence
from scarbook.rules.hit_dice.chances import best_reaches
from scarbook.rules.hit_dice.character import MOST_HD, MOST_XP, HitDiceCharacter
from scarbook.rules.hit_dice.classes import STEALTH
from scarbook.rules.hit_dice.melee import can_fight
from scarbook.rules.hit_dice.monster import LEAST_MORALE, MOST_MORALE
from scarbook.rules.hit_dice.powers import SKILLED
from scarbook.rules.hit_dice.skills import skill_dice
from scarbook.rules.outcome import Refusal, Tone
from scarbook.rules.powers import SKILL
from scarbook.rules.text import shortened
from scarbook.ui.hit_dice.fighting import FightPanel, scene_in
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.party_actions import as_party_action, taking_part
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, OptionalNumber, Pick, Tick
from scarbook.ui.widgets.text import Prose

_VERDICTS = {
    "party": "The party acts first.",
    "foes": "The foes act first.",
    "tied": "A tie: roll off.",
    "unknown": "",
}
_SURPRISED: tuple[tuple[party.Side | None, str], ...] = (
    (None, "Nobody"),
    ("party", "The party"),
    ("foes", "The foes"),
)
_STEALTH: tuple[tuple[Literal["none", "easy", "hard"], str], ...] = (
    ("easy", "On a Stealth roll"),
    ("hard", "On a hard one"),
    ("none", "With no roll"),
)
_MOST_ASKED = 6  # Kinds of foe. For any more, the rule asks which side is tougher.
_MOST_BONUS = 6
_ALL = ""  # In place of one kind of foe.


class Initiative(Panel[HitDiceCharacter]):
    """With no fight set up."""

    title = "Initiative"
    topic = "Hit Dice and levels"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        taking_part(session)  # With no one, it refuses to open.
        self.foe_hd = self.form.add_number("Toughest foe's HD", 1, MOST_HD, 1)
        self.surprised = self.form.add_under("Who is surprised?", Chips(_SURPRISED))
        self.fresh = self.form.add_bare(Tick("This is a new fight", True))
        self.verdict = self.form.add_bare(Prose(role="strong"))
        self.setFocusProxy(self.foe_hd)

    def plan(self) -> Plan:
        self.verdict.tell("")
        side, hd, fresh = taking_part(self.session), self.foe_hd.value, self.fresh.value
        surprised = self.surprised.value
        first, why = party.first_side(side, hd, surprised)
        self.verdict.tell(_VERDICTS[first or "tied"])
        return Plan(
            lambda dice: as_party_action(
                self.session, party.initiative(side, hd, surprised, dice, fresh=fresh)
            ),
            "Begin",
            () if first else (Odds("The party's die is higher", party.TIE_WON),),
            (why,),
            preview=False,
        )


class FirstRound(FightPanel):
    title = "Initiative"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        scene, form = scene_in(session), self.form
        unknown = [foe for foe in fight.standing(scene.party.foes) if foe.maximum is None]
        self._hd = {
            kind: form.add(f"{shortened(kind, 18)}'s HD", OptionalNumber("HD", 1, MOST_HD))
            for kind in list(rounds.kinds(unknown))[:_MOST_ASKED]
        }
        self.surprised = form.add_under("Who is surprised?", Chips(_SURPRISED))
        self.roll = form.add_bare(Chips(_STEALTH), "How they are surprised")
        scouts = sorted(
            filter(can_fight, scene.members), key=lambda c: -skill_dice(c, STEALTH).value
        )
        options = [(each.id, each.name) for each in scouts] or [("", "No one")]
        self.scout = form.add("Who sneaks", Pick(options))
        self.ticks = form.add_bare(Ticks())
        self.verdict = form.add_bare(Prose(role="strong"))

    @property
    def _ambush(self) -> rounds.Ambush | None:
        if self.surprised.value is None:
            return None
        side: party.Side = "party" if self.surprised.value == "foes" else "foes"
        return rounds.Ambush(side, self.roll.value, self.scout.value)

    @property
    def _sneaking(self) -> bool:
        return self.surprised.value == "foes" and self.roll.value != "none"

    def refresh(self) -> None:
        self.form.reveal(self.roll, self.surprised.value is not None)
        self.form.reveal(self.scout, self._sneaking)

    def plan(self) -> Plan:
        self.verdict.tell("")
        scene, ambush = scene_in(self.session), self._ambush
        given = {kind: hd for kind, field in self._hd.items() if (hd := field.number)}
        scene = replace(scene, party=rounds.with_hd(scene.party, given))
        if scout := scene.member(self.scout.value):
            targets = (SKILL, *SKILLED) if self._sneaking else ()
            scene = scene.with_members([self.ticks.on(scout, targets, (STEALTH,) * self._sneaking)])
        first, why = rounds.tougher_side(scene)
        odds: tuple[Odds, ...] = ()
        if ambush and ambush.roll == "none":
            first, why = ambush.side, ""
        elif ambush:
            chance = best_reaches(rounds.stealth_dice(scene, ambush), ambush.needs)
            odds = (Odds("Surprise", chance, "good" if ambush.side == "party" else "harm"),)
        elif first == "tied":
            odds = (Odds("The party's die is higher", party.TIE_WON),)
        verdict = _VERDICTS[first]
        self.verdict.tell(
            f"With no surprise: {verdict.lower()}" if ambush and odds and verdict else verdict
        )
        return Plan(
            lambda dice: rounds.next_round(scene, dice, ambush),
            "Begin",
            odds,
            (why,) if why and first != "unknown" else (),  # The question then gives it.
            preview=False,
        )


class Morale(FightPanel):
    title = "Morale"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.kind: Pick[str] = self.form.add("Of", Pick())
        self.score = self.form.add("Morale", OptionalNumber("Morale", LEAST_MORALE, MOST_MORALE))
        self._scored = _ALL

    def refresh(self) -> None:
        ours = scene_in(self.session).party
        kinds, scores = rounds.kinds(fight.standing(ours.foes)), rounds.morale_scores(ours)
        if not kinds:
            raise Refusal("No foe is standing.")
        together = [(_ALL, "All the foes")] * (len(kinds) > 1 and all(scores.values()))
        self.kind.offer([*together, *((kind, fight.tally(alike)) for kind, alike in kinds.items())])
        self.form.reveal(self.score, self.kind.value != _ALL)
        if self.kind.value != self._scored:
            self._scored = self.kind.value
            self.score.value = str(scores.get(self._scored) or "")

    def plan(self) -> Plan:
        ours, kind = scene_in(self.session).party, self.kind.value
        given = rounds.morale_scores(ours) if kind == _ALL else {kind: self.score.number}
        scores = {each: score for each, score in given.items() if score}
        if not scores:
            raise Refusal("Type their morale, from 2 to 12. It is remembered.")
        who = {each: f"{shortened(each, 18)} breaks" for each in scores} if kind == _ALL else {}
        odds = tuple(
            Odds(f"{who.get(each, 'They break')} on more than {n}", rounds.breaking_chance(n))
            for each, n in list(scores.items())[:_MOST_ASKED]
        )
        return Plan(lambda dice: rounds.morale(ours, scores, dice), odds=odds)


class Reaction(FightPanel):
    title = "Reaction"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        selected = session.selection.current
        members = sorted(scene_in(session).members, key=lambda each: each.id != selected)
        scored = [each for each in members if each.options.ability_scores]
        self._charisma = {each.id: presence(each).reactions for each in scored}
        speakers = [*((each.id, each.name) for each in scored), ("", "Someone else")]
        self.speaker = self.form.add("Who speaks", Pick(speakers))
        self.form.reveal(self.speaker, bool(scored))
        self.bonus = self.form.add_number("Bonus", -_MOST_BONUS, _MOST_BONUS)

    def plan(self) -> Plan:
        ours = scene_in(self.session).party
        bonus = self.bonus.value + self._charisma.get(self.speaker.value, 0)
        tones: dict[str, Tone] = {"attacks": "harm", "hostile": "harm", "friendly": "good"}
        odds = (
            Odds(words.capitalize(), chance, tones.get(words, "plain"))
            for words, chance in rounds.reaction_odds(bonus).items()
        )
        return Plan(lambda dice: rounds.reaction(ours, bonus, dice), odds=tuple(odds))


class EndFight(FightPanel):
    title = "End the fight"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self._xp = {
            who: self.form.add(f"XP for {shortened(who, 18)}", OptionalNumber("XP", 0, MOST_XP, xp))
            for who, xp in rounds.xp_of_defeated(scene_in(session).party).items()
        }

    def plan(self) -> Plan:
        scene = scene_in(self.session)
        defeated = rounds.xp_of_defeated(scene.party)
        given = {who: field.number for who, field in self._xp.items() if who in defeated}
        total = sum(filter(None, (defeated | given).values()))
        notes = [f"{total:,} XP will wait to be shared out."] if total else []
        if left := fight.standing(scene.party.foes):
            notes.append(f"Still standing, and worth no XP: {fight.tally(left)}.")
        return Plan(
            lambda dice: rounds.end_fight(scene, dice, given),
            "End the fight",
            notes=tuple(notes),
            preview=False,
        )
