class Solution:
    def checkValidString(self, s: str) -> bool:
        # low and high are the fewest and the most parentheses that can be open. So can any between.
        low = high = 0
        for symbol in s:
            if symbol == "(":
                low, high = low + 1, high + 1
            elif symbol == ")":
                low, high = low - 1, high - 1
            else:
                low, high = low - 1, high + 1
            if high < 0:
                return False
            low = max(low, 0)
        return low == 0
