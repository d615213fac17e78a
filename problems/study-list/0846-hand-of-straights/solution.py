from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        # The smallest unused card has nothing before it, so it must start a group.
        unused = Counter(hand)
        for first in sorted(hand):
            if unused[first] > 0:
                for card in range(first, first + groupSize):
                    if unused[card] == 0:
                        return False
                    unused[card] -= 1
        return True
