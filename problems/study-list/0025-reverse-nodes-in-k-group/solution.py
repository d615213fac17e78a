from typing import Optional


class Solution:
    def reverseKGroup(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        # A group is reversed onto the node that follows it, so only the link into it must be set.
        dummy = before = ListNode(0, head)
        while first := before.next:
            after: Optional[ListNode] = first
            for _ in range(k):
                if after is None:
                    return dummy.next
                after = after.next

            previous = after
            node: Optional[ListNode] = first
            while node and node is not after:
                following = node.next
                node.next = previous
                previous, node = node, following
            before.next = previous
            before = first
        return dummy.next
