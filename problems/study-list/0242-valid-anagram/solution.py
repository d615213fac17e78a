from collections import Counter


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        # Anagrams have the same count for every letter.
        return Counter(s) == Counter(t)
