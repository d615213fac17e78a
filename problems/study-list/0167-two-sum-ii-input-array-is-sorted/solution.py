class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        # Each step drops a number that fits no partner, so the pair stays between the pointers.
        left, right = 0, len(numbers) - 1
        while (total := numbers[left] + numbers[right]) != target:
            if total < target:
                left += 1
            else:
                right -= 1
        return [left + 1, right + 1]
