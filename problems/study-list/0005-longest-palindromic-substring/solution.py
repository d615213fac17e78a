class Solution:
    def longestPalindrome(self, s: str) -> str:
        # A palindrome grows from a centre of one or two characters, while its ends are equal.
        start = end = 0
        for centre in range(len(s)):
            for left, right in (centre, centre), (centre, centre + 1):
                while left >= 0 and right < len(s) and s[left] == s[right]:
                    left -= 1
                    right += 1
                if right - (left + 1) > end - start:
                    start, end = left + 1, right
        return s[start:end]
