from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        # A group is reversed onto the node that follows it, so only the link into it must be set.
        dummy = before = ListNode(0, head)
        while first := before.next:
            after: ListNode | None = first
            for _ in range(k):
                if after is None:
                    return dummy.next
                after = after.next

            previous = after
            node: ListNode | None = first
            while node and node is not after:
                following = node.next
                node.next = previous
                previous, node = node, following
            before.next = previous
            before = first
        return dummy.next
