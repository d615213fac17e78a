class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        # Equal items are neighbours after sorting, and each place tries only the first of them.
        items = sorted(candidates)
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, missing: int) -> None:
            if missing == 0:
                found.append(chosen.copy())
                return
            for i in range(start, len(items)):
                if items[i] > missing:
                    break
                if i > start and items[i] == items[i - 1]:
                    continue
                chosen.append(items[i])
                extend(i + 1, missing - items[i])
                chosen.pop()

        extend(0, target)
        return found
