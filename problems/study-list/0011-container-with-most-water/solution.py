class Solution:
    def maxArea(self, height: list[int]) -> int:
        # The lower wall cannot hold more with a nearer partner, so it is used once and dropped.
        left, right = 0, len(height) - 1
        most = 0
        for width in range(right, 0, -1):
            if height[left] <= height[right]:
                most = max(most, height[left] * width)
                left += 1
            else:
                most = max(most, height[right] * width)
                right -= 1
        return most
