from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        # Only a new highest count can give a longer run, so the window never has to shrink.
        counts: defaultdict[str, int] = defaultdict(int)
        start = highest_count = 0
        for end, letter in enumerate(s):
            counts[letter] += 1
            highest_count = max(highest_count, counts[letter])
            if end - start + 1 > highest_count + k:
                counts[s[start]] -= 1
                start += 1
        return len(s) - start
