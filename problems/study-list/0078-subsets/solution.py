class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        # A subset grows only with later numbers, so each is built in exactly one way.
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int) -> None:
            found.append(chosen.copy())
            for i in range(start, len(nums)):
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return found
