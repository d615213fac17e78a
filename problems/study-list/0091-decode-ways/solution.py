class Solution:
    def numDecodings(self, s: str) -> int:
        # The first letter of a suffix takes one digit or two, and leaves a shorter suffix.
        after_one, after_two = 1, 0
        for start in reversed(range(len(s))):
            ways = 0
            if s[start] != "0":
                ways = after_one
                if int(s[start : start + 2]) <= 26:
                    ways += after_two
            after_one, after_two = ways, after_one
        return after_one
