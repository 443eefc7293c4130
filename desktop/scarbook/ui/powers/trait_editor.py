"""Writing a trait, for a sheet or for the library."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from scarbook.rules import traits
from scarbook.rules.character import C
from scarbook.rules.lists import found
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.power_text import power_words
from scarbook.rules.powers import Trait
from scarbook.rules.text import excerpt
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.powers.form import PowerForm
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick, TextField
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.paragraphs import Paragraphs


class TraitForm(Form):
    def __init__(self, rules: PowerRules[C], trait: Trait | None, skills: Sequence[str]) -> None:
        super().__init__()
        self._old = old = trait or Trait(name="")
        self.name = self.add("Name", TextField(old.name, "A feat, a spell, a condition…"))
        self.power = self.add_bare(PowerForm(rules, old.power, skills=skills))
        described = self if old.text else self.fold("Description")
        self.text = described.add_bare(Paragraphs(old.text, "In your words."), "Description")
        self.setFocusProxy(self.name)

    @property
    def value(self) -> Trait:
        return replace(
            self._old, name=self.name.value, text=self.text.value, power=self.power.value
        )


class LibraryTrait(Panel[C]):
    topic = "Traits"
    grows = is_long = True

    def __init__(
        self,
        session: Session[C],
        rules: PowerRules[C],
        trait: Trait | None,
        then: Callable[[Trait], object],
    ) -> None:
        super().__init__(session)
        self._rules: PowerRules[C] = rules
        self._then = then
        self.title = "Edit a trait" if trait else "New trait"
        self.trait = self.form.add_bare(TraitForm(rules, trait, ()))
        self.setFocusProxy(self.trait)

    def plan(self) -> Plan:
        trait = traits.checked_trait(self.trait.value, self._rules)
        words = power_words(trait.power, self._rules)
        return Plan(lambda _: trait, "Save", notes=(f"{trait.name}: {words}",) if words else ())

    def finish(self, result: Trait) -> None:
        self._then(result)


class SheetTrait(Panel[C]):
    """A new one may be a copy from the library."""

    topic = "Traits"
    grows = is_long = True
    is_edit = True

    def __init__(self, session: Session[C], rules: PowerRules[C], trait_id: int | None) -> None:
        super().__init__(session)
        character = session.character
        self._rules: PowerRules[C] = rules
        self._old = old = found(character.traits, trait_id) if trait_id else None
        self.title = "Edit a trait" if old else "Add a trait"
        kept = [] if old else session.library.copies(character.game, traits.trait_shelf(rules))
        options = [(None, "Write a new one, or pick…"), *((each, each.name) for each in kept)]
        self.copy: Pick[Trait | None] = self.form.add_bare(Pick(options), "From the library")
        self.form.reveal(self.copy, bool(kept))
        self.trait = self.form.add_bare(TraitForm(rules, old, rules.skills(character)))
        if old:
            self.form.add_link("Remove this trait", lambda: self._remove(old))
        self.setFocusProxy(self.trait)

    def _remove(self, trait: Trait) -> None:
        if self.session.commands.do(lambda c: traits.remove_trait(c, trait.id, self._rules)):
            self.session.panel_wanted.emit(None, True)  # With no question about its form.

    def refresh(self) -> None:
        self.form.reveal(self.trait, self.copy.value is None)

    def plan(self) -> Plan:
        character, copy = self.session.character, self.copy.value
        trait = copy or self.trait.value
        if old := self._old:
            return Plan(lambda _: traits.change_trait(character, trait, self._rules, old))
        notes = (excerpt(copy.text),) if copy and copy.text else ()
        return Plan(lambda _: traits.add_trait(character, trait, self._rules), "Add", notes=notes)
