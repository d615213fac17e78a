class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        # Each number leaves a note for the partner that it needs.
        waiting_for: dict[int, int] = {}
        for index, number in enumerate(nums):
            if number in waiting_for:
                return [waiting_for[number], index]
            waiting_for[target - number] = index
        return []
