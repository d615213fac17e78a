import heapq
from typing import Optional


class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        # The heap holds the front node of each list. The index breaks a tie, because Python cannot
        # compare two nodes.
        fronts = [(node.val, index, node) for index, node in enumerate(lists) if node]
        heapq.heapify(fronts)
        dummy = tail = ListNode(0)
        while fronts:
            _, index, smallest = heapq.heappop(fronts)
            tail.next = smallest
            tail = smallest
            if smallest.next:
                heapq.heappush(fronts, (smallest.next.val, index, smallest.next))
        return dummy.next
