class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        # This is addition on paper, in which the 1 to add is the first carry.
        carry = 1
        for i in reversed(range(len(digits))):
            carry, digits[i] = divmod(digits[i] + carry, 10)
        return [1, *digits] if carry else digits
