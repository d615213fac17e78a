# Input: s = "cdcdx"
# Output: "cdc"
# Explanation: "dcd" is also a valid answer.
# Input: s = "abbc"
# Output: "bb"
class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for i in range(len(s)):
            for j in range(i, len(s)):
                if j - i + 1 >= len(best) and self.ok(s[i:j + 1]):
                    best = s[i:j + 1]
        return best

    def ok(self, s: str) -> bool:
        return s == s[::-1]
