class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        # Following i -> nums[i] from 0 leads into a cycle. Two indices point to its entry, so the
        # entry is the repeated value.
        slow = fast = 0
        while True:
            slow = nums[slow]
            fast = nums[nums[fast]]
            if slow == fast:
                break
        # Equally many steps lead to the entry from the meeting point and from 0.
        entry = 0
        while entry != slow:
            entry = nums[entry]
            slow = nums[slow]
        return entry
