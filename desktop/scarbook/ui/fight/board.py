"""The Fight tab: the round, both sides, and picking who attacks whom."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from shiboken6 import isValid

from scarbook.rules import edits, fight_edits
from scarbook.rules.character import Character
from scarbook.rules.dice import Dice
from scarbook.rules.fight import Scene, foe_of, is_foe, round_of, turn_of
from scarbook.rules.games import game_of
from scarbook.rules.line_up import Fighter, LineUp
from scarbook.rules.magic_items import has_use
from scarbook.rules.outcome import Edit
from scarbook.rules.party import Party
from scarbook.rules.text import shortened
from scarbook.ui.fight import lazy
from scarbook.ui.fight.side import Side
from scarbook.ui.powers.lazy import use_item_panel, use_trait_panel
from scarbook.ui.session.action import Action, Opens
from scarbook.ui.session.fight import FIGHT, TOPIC, AnyFight, scene_of
from scarbook.ui.session.session import Openable, Session
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Flow, column, row
from scarbook.ui.widgets.menus import Choices
from scarbook.ui.widgets.text import Elided, Label, Prose, announce, explain

AnyScene = Scene[Character, Party]
_HINT = "Pick one from each side. The first one picked attacks."


@runtime_checkable
class _Aims(Protocol):
    """A panel that may take the foe who is picked while it is open."""

    def aim(self, foe: str) -> bool: ...


class _RoundLabel(Label):
    """Its size is fixed, so the buttons beside it stay put and the page is not laid out again."""

    def setText(self, text: str) -> None:
        super().setText(text)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        metrics = self.fontMetrics()
        width = max(map(metrics.horizontalAdvance, ("Round 00", self.text())))
        self.setFixedSize(width + 2, metrics.height() + 4)


class Board(View):
    def __init__(self, session: Session, fight: AnyFight) -> None:
        super().__init__(session)
        self._fight, self._line_up = fight, LineUp(fight.rules)
        self._fighters: dict[str, Fighter] = {}
        self._picked = ""  # The attacker, while a target may still be picked.
        self._pair: tuple[str, ...] = ()  # Those whose attack is open.
        self._panel: int | None = None  # The `id` of that attack's panel.
        self._aiming: _Aims | None = None
        self.setProperty("topic", TOPIC)
        self.round, self.status = _RoundLabel(role="result"), Prose(role="muted")
        self.hint = Elided(role="muted")
        add = Action("Add foes", Opens(lazy.add_foes_panel, fight), "Ctrl+Shift+A", TOPIC)
        actions = (fight.next_round, fight.foes_attack, add, *fight.extras, fight.end)
        self._buttons = [(self._button(action), action) for action in actions]
        *buttons, end = (button for button, _ in self._buttons)
        self.friends = self._side("The party's side")
        self.foes = self._side("Foes")
        self.friends.empty = "No one in this party is in play."
        self.foes.empty = "No foes yet. Press Add foes and type “6 goblins”. A name is enough."
        self.friends.crossed.connect(lambda: self.foes.setFocus(Qt.FocusReason.TabFocusReason))
        self.foes.crossed.connect(lambda: self.friends.setFocus(Qt.FocusReason.TabFocusReason))
        companion = Button(
            "Add a companion", lambda: session.open(lazy.companion_panel, fight), "link"
        )
        heads = (Elided(words.upper(), "caption") for words in (fight.rules.party_heading, "Foes"))
        sides = (
            (column(head, (side, 1), gap=4), 1)
            for head, side in zip(heads, (self.friends, self.foes), strict=True)
        )
        column(
            row(column(self.round, None), (Flow(*buttons, gap=8), 1), column(end, None), gap=12),
            self.status,
            (row(*sides, gap=12), 1),
            row((self.hint, 1), companion),
            gap=7,
            on=self,
        )
        # An attack's panel would otherwise open again for whoever is selected next.
        session.selection.leaving.connect(self._close_attack)
        session.panel_wanted.connect(self._panel_opened)

    def _panel_opened(self, panel: object) -> None:
        self._aiming = panel if isinstance(panel, _Aims) else None
        if self._aiming:
            self._set_picked("")

    def _aimed_at(self, who: str) -> bool:
        panel = self._aiming
        return panel is not None and isValid(panel) and is_foe(who) and panel.aim(who)

    def _button(self, action: Action) -> Button:
        button = Button(action.name.removesuffix("…"), lambda: action.run(self.session))
        button.setProperty("topic", action.topic)
        explain(button, action.key_words())
        return button

    def _side(self, name: str) -> Side:
        side = Side(name, self.session.roster, self._choices)
        side.picked.connect(self._pick)
        side.edited.connect(self._edit)
        side.deleted.connect(self._remove)
        side.digit_typed.connect(self._damage)
        return side

    def refresh(self) -> None:
        scene, rules = scene_of(self.session, Party), self._fight.rules
        number = round_of(scene.party)
        before = "Ready" if scene.party.fight else "No fight"
        self.round.setText(f"Round {number:,}" if number else before)
        self.status.tell(rules.status(scene))
        for button, action in self._buttons:
            offered = action.when(self.session)
            button.setEnabled(offered)
            if action.hides:
                button.setVisible(offered)
        members = self.session.selection.home.members
        dead = [each for each in members if each.standing == "dead" and not each.binned]
        friends, foes = self._line_up.sides(scene, scene.party.foes, dead)
        self._fighters = {each.who: each for each in (*friends, *foes)}
        self._pair = tuple(
            w for w in self._pair if w in self._fighters and not self._fighters[w].out
        )
        self.friends.show_fighters(friends)
        self.foes.show_fighters(foes)
        self._set_picked("")

    def _set_picked(self, who: str) -> None:
        self._picked, words = who, _HINT
        if who:
            other = "another" if who in self._pair else "the"
            words = f"{self._fighters[who].name} attacks. Pick {other} target."
        self.hint.setText(words)
        for side in (self.friends, self.foes):
            side.mark(*(self._pair if not who or who in self._pair else (who,)))

    def _pick(self, fighter: Fighter, straight: bool) -> None:
        """One who has a target goes straight for it, though another may still be picked."""
        attacker, target = self._picked, self._fighters.get(fighter.on)
        if not attacker and self._aimed_at(fighter.who):
            return
        if attacker and is_foe(attacker) != is_foe(fighter.who):
            self._attack(attacker, fighter.who)
            self._set_picked("")
        elif attacker == fighter.who:
            self._close_attack()
            self._set_picked("")
        else:
            if straight and target and not target.out:
                self._attack(fighter.who, target.who)
            else:
                self._close_attack()
            self._set_picked(fighter.who)
            announce(self, self.hint.text())

    def _attack(self, attacker: str, target: str) -> None:
        on_paper = self._fighters[attacker].kind == "companion"

        def make(session: Session) -> Openable:
            panel: Openable = (
                lazy.damage_panel(session, self._fight, target, attacker)
                if on_paper
                else self._fight.attack(session, attacker, target)
            )
            assert isinstance(panel, QObject)
            self._pair, self._panel = (attacker, target), id(panel)
            panel.destroyed.connect(partial(self._closed, id(panel)))
            return panel

        self.session.open(make)

    def _closed(self, panel: int, *_: object) -> None:
        if panel == self._panel and isValid(self.hint):  # Not as the window goes.
            self._pair, self._panel = (), None
            self._set_picked("")

    def _close_attack(self) -> None:
        if self._panel and not self.session.open_roll.ask:
            self._pair, self._panel = (), None
            self.session.close_panel()

    def _choices(self, fighter: Fighter) -> Choices:
        who, foe = fighter.who, fighter.kind == "foe"
        others = [f for f in self._fighters.values() if is_foe(f.who) != foe and not f.out]
        targets = [
            (name, self._does(partial(fight_edits.set_target, who=who, target=target)))
            for target, name in (*((each.who, each.name) for each in others), ("", "No one"))
        ]
        up, sheet = not fighter.out, fighter.kind == "character"
        acted = self._does(partial(fight_edits.set_acted, who=who, has=not fighter.acted))
        down = partial(self._play, lambda scene, dice: fight_edits.set_down(scene, who, up, dice))
        scene = scene_of(self.session, Party)
        member = scene.member(who)
        aside = member is not None and turn_of(scene.party, who).down
        hurt = member is not None and self._fight.rules.character_face(scene, member).out
        dying = hurt and member is not None and member.standing == "active"
        among_friends = scene.party.fight is not None and len(scene.members) > 1
        offered: tuple[tuple[bool, str, Callable[[], object] | Choices], ...] = (
            (foe and up, "Deal damage…", partial(self._damage, fighter, "")),
            (not sheet, "Mark as down" if up else "Back in the fight", down),
            (aside, "Back in the fight", down),
            (up and bool(others), "Put on", targets),
            (up, "Has yet to act" if fighter.acted else "Has acted", acted),
            (True, "Open the sheet" if sheet else "Rename or edit…", partial(self._edit, fighter)),
            (sheet and up and among_friends, "Keep out of this fight", down),
            (dying, "Mark as dead", partial(self._mark_dead, who)),
            (not sheet, "Remove", partial(self._remove, fighter)),
        )
        uses = self._uses(member) if member and up else ()
        return [*uses, *((words, act) for wanted, words, act in offered if wanted)]

    def _damage(self, fighter: Fighter, typed: str) -> None:
        if fighter.kind == "foe" and not fighter.out:
            self.session.open(lazy.damage_panel, self._fight, fighter.who, typed=typed)

    def _uses(self, member: Character) -> Choices:
        gear = game_of(member).goods.gear(member)
        use_item = self._fight.use_item or use_item_panel
        usable = (
            *((t.name, use_trait_panel, t.id) for t in member.traits if t.power.usable),
            *((i.name, use_item, i.id) for i in gear if i.quantity and has_use(i)),
        )
        picked = (self._picked, *(self._pair if member.id in self._pair else ()))
        whom = member.id, next(filter(is_foe, picked), "")
        return [
            (f"Use {shortened(name, 30)}…", partial(self.session.open, panel, key, *whom))
            for name, panel, key in usable
        ]

    def _mark_dead(self, who: str) -> None:
        def mark(session: Session) -> None:
            session.commands.commit(edits.set_standing(session.documents.load(who), "dead"))

        Action("Mark as dead", mark).run(self.session)

    def _edit(self, fighter: Fighter) -> None:
        session = self.session
        if fighter.kind == "foe":
            session.open(lazy.edit_foe_panel, self._fight, fighter.who)
        elif companion := scene_of(session, Party).companion(fighter.who):
            session.open(lazy.companion_panel, self._fight, companion.id)
        else:
            session.selection.select(fighter.who)
            session.tab_wanted.emit("Sheet")

    def _remove(self, fighter: Fighter) -> None:
        def remove(scene: AnyScene) -> Edit[Party]:
            if companion := scene.companion(fighter.who):
                return fight_edits.remove_companion(scene.party, companion.id)
            return fight_edits.remove_foe(scene.party, foe_of(scene.party.foes, fighter.who))

        if fighter.kind != "character":
            self._does(remove)()

    def _does(self, rule: Callable[[AnyScene], Edit[Party]]) -> Callable[[], None]:
        return partial(self._play, lambda scene, _: rule(scene))

    def _play(self, rule: Callable[[AnyScene, Dice], Edit[Party]]) -> None:
        session = self.session
        session.commands.ask(
            FIGHT, lambda dice: rule(scene_of(session, Party), dice), session.commands.edit
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._picked and not self._panel:
            self._set_picked("")
        else:
            super().keyPressEvent(event)
