class Solution:
    def trap(self, height: list[int]) -> int:
        # On the side with the lower wall, that wall alone decides the level of the water.
        left, right = 0, len(height) - 1
        left_wall, right_wall = height[left], height[right]
        water = 0
        while left < right:
            if left_wall < right_wall:
                left += 1
                left_wall = max(left_wall, height[left])
                water += left_wall - height[left]
            else:
                right -= 1
                right_wall = max(right_wall, height[right])
                water += right_wall - height[right]
        return water
