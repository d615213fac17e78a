class Solution:
    def countSubstrings(self, s: str) -> int:
        # Each palindrome is met once, on the way outwards from its own centre.
        count = 0
        for centre in range(len(s)):
            for left, right in (centre, centre), (centre, centre + 1):
                while left >= 0 and right < len(s) and s[left] == s[right]:
                    count += 1
                    left -= 1
                    right += 1
        return count
