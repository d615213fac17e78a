// Input: head = [3,4,5], n = 3
// Output: [4,5]
class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        ListNode dummy(0, head), *fast = &dummy, *slow = &dummy;
        while (n--) fast = fast->next;
        while (fast->next) fast = fast->next, slow = slow->next;
        ListNode* gone = slow->next;
        slow->next = gone->next;
        delete gone;
        return dummy.next;
    }
};
