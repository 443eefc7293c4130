"""The ticks of several characters in one roll, each under its owner's name."""

from collections.abc import Collection, Mapping

from scarbook.rules.character import C
from scarbook.rules.fight import P, Scene
from scarbook.rules.text import shortened
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.widgets.form import Form


class PartyTicks(Form):
    def __init__(self) -> None:
        super().__init__()
        self._ticks: dict[str, Ticks] = {}

    def on(
        self,
        scene: Scene[C, P],
        targets: Mapping[str, Collection[str]],
        skills: Mapping[str, Collection[str]],
    ) -> Scene[C, P]:
        """As `Ticks.on`, for each member who has `targets`."""
        ticked, shown = [], set()
        for member in (each for each in scene.members if each.id in targets):
            if member.id not in self._ticks:
                self._ticks[member.id] = self.add_under(shortened(member.name, 30), Ticks())
            ticks = self._ticks[member.id]
            ticked.append(ticks.on(member, targets[member.id], skills.get(member.id, ())))
            if not ticks.isHidden():
                shown.add(member.id)
        for who, ticks in self._ticks.items():
            self.reveal(ticks, who in shown)
        self.setVisible(bool(shown))
        return scene.with_members(ticked)

    def on_everyone(self, scene: Scene[C, P], targets: Collection[str]) -> Scene[C, P]:
        return self.on(scene, {each.id: targets for each in scene.members}, {})
