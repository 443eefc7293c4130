"""Numbers that explain themselves."""

from msgspec import Struct


class Term(Struct, frozen=True):
    label: str
    amount: int


class Derived(Struct, frozen=True):
    """A sum that keeps its terms: "Obstacle 6 = passive Fortitude 5 + helmet 1"."""

    name: str
    terms: tuple[Term, ...]
    least: int | None = None

    @property
    def value(self) -> int:
        total = sum(term.amount for term in self.terms)
        return total if self.least is None else max(total, self.least)

    @property
    def why(self) -> str:
        if not any(term.label and (term.amount or not n) for n, term in enumerate(self.terms)):
            return f"{self.name} {self.value}"
        first, *others = self.terms
        text = f"{self.name} {self.value} = " + f"{first.label} {first.amount}".lstrip()
        for term in others:
            if term.amount:
                text += f" {'+' if term.amount > 0 else '−'} {term.label} {abs(term.amount)}"
        if self.value != sum(term.amount for term in self.terms):
            text += f", but never below {self.least}"
        return text
