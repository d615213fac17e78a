class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        # The extreme products that end at a number come from the extremes just before it.
        best = nums[0]
        low = high = 1
        for number in nums:
            products = (number, low * number, high * number)
            low, high = min(products), max(products)
            best = max(best, high)
        return best
