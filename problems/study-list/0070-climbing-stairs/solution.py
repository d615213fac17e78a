class Solution:
    def climbStairs(self, n: int) -> int:
        # Each way to a step comes from one of the two steps below it.
        below, here = 0, 1
        for _ in range(n):
            below, here = here, below + here
        return here
