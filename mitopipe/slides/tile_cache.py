"""Decoded tiles that neighbouring reads share."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock

from mitopipe.core.arrays import Pixels


class TileCache:
    """Drops the least recently used tiles beyond a budget, but always keeps the newest."""

    def __init__(self, budget_bytes: int) -> None:
        self._budget_bytes = budget_bytes
        self._held_bytes = 0
        self._tiles: OrderedDict[Hashable, Pixels] = OrderedDict()
        self._lock = Lock()
        self._decoding = [Lock() for _ in range(251)]

    def get(self, key: Hashable, decode: Callable[[], Pixels], keep: bool) -> Pixels:
        """The tile, decoded by one thread only if need be. Without `keep` it leaves the cache."""
        with self._decoding[hash(key) % len(self._decoding)]:
            with self._lock:
                tile = self._tiles.pop(key, None)
                self._held_bytes -= 0 if tile is None else tile.nbytes
            if tile is None:
                tile = decode()
            if keep:
                self._add(key, tile)
            return tile

    def _add(self, key: Hashable, tile: Pixels) -> None:
        with self._lock:
            self._tiles[key] = tile
            self._held_bytes += tile.nbytes
            while self._held_bytes > self._budget_bytes and len(self._tiles) > 1:
                self._held_bytes -= self._tiles.popitem(last=False)[1].nbytes

    def clear(self) -> None:
        with self._lock:
            self._tiles.clear()
            self._held_bytes = 0
