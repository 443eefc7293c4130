"""What the New character screen asks only of a Hit Dice character who is copied from paper."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from scarbook.rules.amounts import read_whole
from scarbook.rules.hit_dice import spell_list
from scarbook.rules.hit_dice.catalogue import listings
from scarbook.rules.hit_dice.character import MOST_HD, MOST_XP, Boon, HitDiceCharacter, Perk, Spell
from scarbook.rules.hit_dice.classes import TOP_LEVEL, xp_for
from scarbook.rules.hit_dice.copying import UNNAMED, Paper
from scarbook.rules.hit_dice.levels import BOONS
from scarbook.rules.hit_dice.pasted import pasted_item, pasted_spell
from scarbook.rules.hit_dice.perks import PERKS
from scarbook.rules.hit_dice.ratings import maximum_hd, slots
from scarbook.rules.hit_dice.skills import EXPERTISES, NAMED, SUGGESTIONS
from scarbook.rules.hit_dice.spell_parts import marked_name
from scarbook.rules.money import GOLD
from scarbook.rules.pasting.lists import read_list
from scarbook.rules.pasting.whole_list import things_and_coins
from scarbook.rules.store import amount_of
from scarbook.rules.text import shortened
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, TextField, Tick
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.growing import GrowingLines
from scarbook.ui.widgets.layout import Card, Flow, column
from scarbook.ui.widgets.paragraphs import Paragraphs
from scarbook.ui.widgets.text import Prose, explain

_MOST_READ = 600
_SKILLS = (*NAMED, *SUGGESTIONS)


class PaperFields(QWidget):
    """`belongings` is a card for its owner to place."""

    changed = Signal()

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__()
        self._wares = listings(session.library.own("hit-dice", "item"))
        own = session.library.own("hit-dice", "spell")
        self._spells = spell_list.by_spelling(spell_list.listed_spells(own))
        self._now, self._gains, self._owned = now, gains, owned = Form(), Form(), Form()
        self.hd = now.add("Current HD", TextField(letters=11))
        self.xp = now.add("XP", TextField(letters=11))
        self.coins = now.add("Coins", TextField(hint="0 gp", letters=11))
        explain(self.coins, f"Such as {GOLD.example}.")
        self.wounded = now.add_bare(Tick("Wounded: the next drop to 0 HD kills"))
        self._ask_gains(gains)
        self.gear = owned.add_under("Gear", Paragraphs(hint="Sword, chain mail, 6 torches…"))
        self.gear_read = owned.add_bare(Prose(role="muted"))
        self.spells = owned.add_under("Spells", Paragraphs(hint="Sleep, Light…"))
        self.spells_read = owned.add_bare(Prose(role="muted"))
        self.belongings = Card("Belongings", owned, None)
        column(Card("As they stand", now), (Card("Perks and skills", gains, None), 1), on=self)
        for form in (now, gains, owned):
            form.changed.connect(self.changed)

    def _ask_gains(self, form: Form) -> None:
        self.perks = {name: Tick(rule.title) for name, rule in PERKS.items()}
        for name, tick in self.perks.items():
            explain(tick, PERKS[name].text)
            tick.changed.connect(self.changed)
        form.add_bare(Flow(*self.perks.values(), gap=10))
        self.blessing = form.add_under("Blessed gives", Chips(list(BOONS.items())))
        self.perk_skill = form.add(
            "Skilled in", TextField(hint="Blank if not yet named", suggestions=_SKILLS)
        )
        self.boons: dict[int, Chips[Boon]] = {}
        self.skills: dict[int, TextField] = {}
        for level in range(2, TOP_LEVEL + 1):
            self.boons[level] = form.add(f"Level {level} choice", Chips(list(BOONS.items())))
            hint, names = f"Blank if none, {UNNAMED} if unnamed", (*_SKILLS, *EXPERTISES.values())
            self.skills[level] = form.add(
                f"Level {level} skill", TextField(hint=hint, suggestions=names)
            )
        self.granted = form.add_bare(
            GrowingLines("Other skill die", ("Any other skill die, from the referee…",), _SKILLS)
        )

    def ask_of(self, bare: HitDiceCharacter) -> None:
        """Show the questions that this class and level raise."""
        table, form = bare.table, self._gains
        form.reveal(self.blessing, self.perks["blessed"].value)
        form.reveal(self.perk_skill, self.perks["skilled"].value)
        for level in self.boons:
            rolls = level in table.skill_chances and not bare.options.ability_scores
            form.reveal(self.boons[level], level <= bare.level and level in table.choices)
            form.reveal(self.skills[level], level <= bare.level and rolls)
        self.xp.setPlaceholderText(f"{xp_for(bare.level):,}")

    def show_read(self, draft: HitDiceCharacter) -> None:
        """Say how the lists were read."""
        self.hd.setPlaceholderText(f"All {maximum_hd(draft).value}")
        self._owned.reveal(self.spells, bool(slots(draft) or self.spells.value))
        for note, names in (
            (self.gear_read, [amount_of(item) for item in draft.gear]),
            (self.spells_read, [marked_name(spell) for spell in draft.spells]),
        ):
            note.tell(shortened(f"Read as: {' · '.join(names)}", _MOST_READ) if names else "")

    def read(self, bare: HitDiceCharacter) -> Paper:
        xp, hd = self.xp.value.strip(), self.hd.value.strip()
        things, coins = things_and_coins(self.gear.value, self._wares, GOLD)
        blessing = self.blessing.value
        return Paper(
            xp=read_whole(xp, "XP", 0, MOST_XP) if xp else None,
            hd=read_whole(hd, "Current HD", 0, MOST_HD) if hd else None,
            wounded=self.wounded.value,
            money=coins + GOLD.read(self.coins.value.strip() or "0", "Coins"),
            boons={level: chips.value for level, chips in self.boons.items()},
            level_skills={n: f.value for n, f in self.skills.items() if f.isVisibleTo(self)},
            perks=[Perk(name, blessing) for name, tick in self.perks.items() if tick.value],
            perk_skill=self.perk_skill.value,
            granted=self.granted.value,
            gear=[pasted_item(entry, self._wares) for entry in things],
            spells=[
                pasted_spell(bare, entry, self._namesakes(entry.name))
                for entry in read_list(self.spells.value, lambda name: bool(self._namesakes(name)))
                if not entry.aside
            ],
        )

    def _namesakes(self, name: str) -> list[Spell]:
        return self._spells.get(spell_list.spell_key(name), [])
