class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        # The search never goes back to an earlier candidate, so no combination is built twice.
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, missing: int) -> None:
            if missing == 0:
                found.append(chosen.copy())
                return
            for i in range(start, len(candidates)):
                if candidates[i] <= missing:
                    chosen.append(candidates[i])
                    extend(i, missing - candidates[i])
                    chosen.pop()

        extend(0, target)
        return found
