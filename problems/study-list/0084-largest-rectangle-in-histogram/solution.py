class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        # A popped bar reaches from the bar below it in the stack to the lower bar that pops it.
        # A bar of height 0 at each end saves the special cases.
        bars = [0, *heights, 0]
        rising: list[int] = []
        largest = 0
        for right, bar in enumerate(bars):
            while rising and bars[rising[-1]] > bar:
                height = bars[rising.pop()]
                largest = max(largest, height * (right - rising[-1] - 1))
            rising.append(right)
        return largest
