class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        # Each position that whole words can reach is continued once, however it was reached.
        words = set(wordDict)
        lengths = {len(word) for word in words}
        reached = {0}
        for start in range(len(s)):
            if start in reached:
                for length in lengths:
                    if s[start : start + length] in words:
                        reached.add(start + length)
        return len(s) in reached
