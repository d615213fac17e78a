class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        # Each number of the target must come from a triplet that is nowhere above the target.
        x, y, z = target
        has_x = has_y = has_z = False
        for a, b, c in triplets:
            if a <= x and b <= y and c <= z:
                has_x |= a == x
                has_y |= b == y
                has_z |= c == z
        return has_x and has_y and has_z
