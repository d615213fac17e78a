class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        # Every speed below the answer is too slow, and every other speed is enough.
        too_slow, enough = 0, max(piles)
        while enough - too_slow > 1:
            speed = (too_slow + enough) // 2
            if sum((pile + speed - 1) // speed for pile in piles) <= h:
                enough = speed
            else:
                too_slow = speed
        return enough
