from typing import Optional


class Solution:
    def mergeTwoLists(
        self, list1: Optional[ListNode], list2: Optional[ListNode]
    ) -> Optional[ListNode]:
        # The smaller front node always comes next. The dummy saves a special case for the first.
        dummy = tail = ListNode(0)
        while list1 and list2:
            if list1.val <= list2.val:
                smaller, list1 = list1, list1.next
            else:
                smaller, list2 = list2, list2.next
            tail.next = smaller
            tail = smaller
        tail.next = list1 or list2
        return dummy.next
