class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        # The tree grows by the point that is nearest to it, which is never a mistake.
        (x, y), *outside = points
        distances = [abs(x - a) + abs(y - b) for a, b in outside]
        total = 0
        while outside:
            nearest = distances.index(min(distances))
            total += distances.pop(nearest)
            x, y = outside.pop(nearest)
            for i, (a, b) in enumerate(outside):
                distances[i] = min(distances[i], abs(x - a) + abs(y - b))
        return total
