"""Work on many threads, in order and in bounded memory."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from mitopipe.core.cores import MAX_THREADS, usable_cores

A = TypeVar("A")
B = TypeVar("B")


def map_ahead(
    work: Callable[[A], B], items: Iterable[A], threads: int, ahead: int
) -> Generator[B, None, None]:
    """Like `Executor.map`, but never more than `ahead` items before the consumer."""
    pool = ThreadPoolExecutor(threads)
    waiting: deque[Future[B]] = deque()
    try:
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) > ahead:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def side_by_side(work: Callable[[A], B], items: Sequence[A], most: int = MAX_THREADS) -> list[B]:
    """`map` on up to `most` cores, for work in libraries that let other threads run."""
    if min(most, len(items)) < 2:
        return list(map(work, items))
    return list(map_ahead(work, items, min(usable_cores(), most), len(items)))
