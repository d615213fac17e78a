# Python's `re` has a flag with the name of this class.
# Input
# ["S","echo"]
# [[],[3]]
# Output
# [null,3]
class S:
    def echo(self, x: int) -> int:
        return x
