# Input: head = [3,1,4], pos = 1
# Output: true
# Input: head = [3], pos = -1
# Output: false
class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        seen = set()
        while head and id(head) not in seen:
            seen.add(id(head))
            head = head.next
        return head is not None
