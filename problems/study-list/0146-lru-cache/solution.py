class Entry:
    def __init__(self, key: int, value: int) -> None:
        self.key = key
        self.value = value
        self.before: Entry = self
        self.after: Entry = self


class LRUCache:
    # The entries form a ring with a dummy. The oldest is after the dummy, and the newest is before
    # it. The map finds an entry, and its two links let it leave the ring at once.
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        self.dummy = Entry(0, 0)

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self._remove(key)
        self._add_as_newest(entry)
        return entry.value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self._remove(key)
        self._add_as_newest(Entry(key, value))
        if len(self.entries) > self.capacity:
            self._remove(self.dummy.after.key)

    def _remove(self, key: int) -> Entry:
        entry = self.entries.pop(key)
        entry.before.after = entry.after
        entry.after.before = entry.before
        return entry

    def _add_as_newest(self, entry: Entry) -> None:
        self.entries[entry.key] = entry
        entry.before, entry.after = self.dummy.before, self.dummy
        entry.before.after = entry
        self.dummy.before = entry
