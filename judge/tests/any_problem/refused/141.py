# Input: head = [3,1,4], pos = 1
# Output: true
class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        return False
