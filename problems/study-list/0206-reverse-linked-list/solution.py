from typing import Optional


class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        # `previous` starts the part that is reversed, and `head` starts the rest.
        previous = None
        while head:
            following = head.next
            head.next = previous
            previous = head
            head = following
        return previous
