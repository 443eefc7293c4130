"""What panels remember until the window closes, such as the last foe."""

from typing import Generic, TypeVar, cast

from msgspec import Struct

T = TypeVar("T")


class Key(Struct, Generic[T], frozen=True):
    """Names one remembered value, and gives its type: `Key[int]("hit-dice foe AC")`."""

    name: str


class Memory:
    def __init__(self) -> None:
        self._values: dict[str, object] = {}

    def __contains__(self, key: Key[T]) -> bool:
        return key.name in self._values

    def __getitem__(self, key: Key[T]) -> T:
        return cast(T, self._values[key.name])

    def __setitem__(self, key: Key[T], value: T) -> None:
        self._values[key.name] = value

    def get(self, key: Key[T], default: T) -> T:
        return cast(T, self._values.get(key.name, default))
