import heapq


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        # Each new number joins the heap and the smallest leaves, so the k largest stay.
        largest = nums[:k]
        heapq.heapify(largest)
        for number in nums[k:]:
            heapq.heappushpop(largest, number)
        return largest[0]
