from typing import Optional


class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        # The new order takes nodes in turn from the first half and from the reversed second half.
        middle = fast = head
        while middle and fast and fast.next:
            middle = middle.next
            fast = fast.next.next
        if middle is None:
            return

        rest, middle.next = middle.next, None
        back = None
        while rest:
            following = rest.next
            rest.next = back
            back, rest = rest, following

        front = head
        while front and back:
            next_front, next_back = front.next, back.next
            front.next = back
            back.next = next_front
            front, back = next_front, next_back
