"""How far a long export has come. With nobody watching, as on the command line, it costs nothing.

The watcher may raise, which is how an export is cancelled. So nothing is written until the end.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Watcher = Callable[[str, float | None], None]  # What is being done, and how much of it if known.

_GLANCE_SECONDS = 0.02


class _Watch:
    def __init__(self, watcher: Watcher) -> None:
        self.watcher = watcher
        self.doing = ""
        self.done: float | None = None
        self.share = 1.0  # Of the whole stage, for the step in hand.


_WATCH: ContextVar[_Watch | None] = ContextVar("watch", default=None)


@contextmanager
def watched(watcher: Watcher | None) -> Iterator[None]:
    token = _WATCH.set(_Watch(watcher) if watcher else None)
    try:
        yield
    finally:
        _WATCH.reset(token)


def stage(doing: str) -> None:
    """Begin a part of the work. Its `steps` fill the bar once."""
    if watch := _WATCH.get():
        watch.doing, watch.done, watch.share = doing, None, 1
        pulse()


def pulse() -> None:
    if watch := _WATCH.get():
        watch.watcher(watch.doing, watch.done)


def steps(items: Sequence[T]) -> Iterator[T]:
    """The items, counted as they are taken. Steps within a step divide its share of the bar."""
    if not (watch := _WATCH.get()):
        yield from items
        return
    start, share = watch.done or 0, watch.share
    for index, item in enumerate(items):
        watch.share = share / len(items)
        watch.done = start + index * watch.share
        pulse()
        yield item
    watch.done, watch.share = min(start + share, 1) if items else watch.done, 0 if items else share


def in_background(task: Callable[[], T]) -> T:
    """For one long call that has no steps. If the export is cancelled, it is left to run out."""
    if not _WATCH.get():
        return task()
    worker = ThreadPoolExecutor(max_workers=1)
    future = worker.submit(task)
    worker.shutdown(wait=False)
    while wait([future], _GLANCE_SECONDS).not_done:
        pulse()
    return future.result()
