from typing import Optional


class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        # In a cycle, `fast` gains one node on `slow` in each step, so they must meet.
        slow = fast = head
        while slow and fast and fast.next:
            slow = slow.next
            fast = fast.next.next
            if slow is fast:
                return True
        return False
