# Input
# ["LRUCache","put","put","get","put","get"]
# [[2],[4,40],[5,50],[4],[6,60],[5]]
# Output
# [null,null,null,40,null,-1]
class LRUCache:
    def __init__(self, capacity: int):
        self.capacity = capacity
        self.entries = {}

    def get(self, key: int) -> int:
        return self.entries.get(key, -1)

    def put(self, key: int, value: int) -> None:
        self.entries[key] = value
        if len(self.entries) > self.capacity:
            del self.entries[next(iter(self.entries))]
