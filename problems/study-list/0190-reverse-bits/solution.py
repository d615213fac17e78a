class Solution:
    def reverseBits(self, n: int) -> int:
        # The bit at each place moves to the place that is as far from the other end.
        answer = 0
        for place in range(32):
            bit = (n >> place) & 1
            answer |= bit << (31 - place)
        return answer
