// Input: head = [1,2,3]
// Output: [2,3]
class Solution {
public:
    ListNode* middleNode(ListNode* head) {
        ListNode *slow = head, *fast = head;
        while (fast) {
            slow = slow->next;
            fast = fast->next->next;
        }
        return slow;
    }
};
