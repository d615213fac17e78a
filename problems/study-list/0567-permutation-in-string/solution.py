from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        # The window never has more of a letter than s1. If it is also as long, all counts are equal.
        unused = Counter(s1)
        start = 0
        for end, letter in enumerate(s2):
            unused[letter] -= 1
            while unused[letter] < 0:
                unused[s2[start]] += 1
                start += 1
            if end - start + 1 == len(s1):
                return True
        return False
