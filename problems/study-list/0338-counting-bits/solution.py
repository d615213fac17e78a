class Solution:
    def countBits(self, n: int) -> list[int]:
        # Removing the lowest 1 gives a smaller number, whose count is already in the list.
        ones = [0]
        for number in range(1, n + 1):
            ones.append(ones[number & (number - 1)] + 1)
        return ones
