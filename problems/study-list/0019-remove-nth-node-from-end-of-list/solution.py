from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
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
