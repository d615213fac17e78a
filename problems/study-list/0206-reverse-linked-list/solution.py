from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        # `previous` starts the part that is reversed, and `head` starts the rest.
        previous = None
        while head:
            following = head.next
            head.next = previous
            previous = head
            head = following
        return previous
