class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        # ways[j] counts the ways to spell t[j:] with the letters of s that have been read, from
        # its end. A new letter can go in front of each way that needs it.
        ways = [0] * len(t) + [1]
        for letter in reversed(s):
            for j, needed in enumerate(t):
                if letter == needed:
                    ways[j] += ways[j + 1]
        return ways[0]
