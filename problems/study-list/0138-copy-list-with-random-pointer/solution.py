from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        # Every copy exists before any link is set, so a link may also point forward.
        copies: dict[Node | None, Node] = {}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next
        node = head
        while node:
            copies[node].next = copies.get(node.next)
            copies[node].random = copies.get(node.random)
            node = node.next
        return copies.get(head)
