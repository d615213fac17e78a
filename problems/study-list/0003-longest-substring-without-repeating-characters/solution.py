class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        # The window jumps past the earlier copy of each new character, so it has no repeat.
        last_index: dict[str, int] = {}
        start = longest = 0
        for end, character in enumerate(s):
            if character in last_index:
                start = max(start, last_index[character] + 1)
            last_index[character] = end
            longest = max(longest, end - start + 1)
        return longest
