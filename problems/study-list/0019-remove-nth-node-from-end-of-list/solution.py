from typing import Optional


class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        # `before` waits while `ahead` passes n nodes, so in the end n nodes come after it.
        dummy = before = ListNode(0, head)
        ahead = head
        passed = 0
        while ahead:
            ahead = ahead.next
            passed += 1
            if passed > n and before.next:
                before = before.next
        if before.next:
            before.next = before.next.next
        return dummy.next
