class Solution:
    def isHappy(self, n: int) -> bool:
        # After one step the number is below 1000, so it soon repeats. 1 leads only to itself.
        seen = set()
        while n not in seen:
            seen.add(n)
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
