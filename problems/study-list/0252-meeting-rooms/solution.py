class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        # In the order of time, each meeting must start when the person is free again.
        free_from = 0
        for start, end in sorted(intervals):
            if start < free_from:
                return False
            free_from = end
        return True
