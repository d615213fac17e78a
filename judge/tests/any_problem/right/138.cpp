// Input: head = [[4,2],[5,null],[4,0]]
// Output: [[4,2],[5,null],[4,0]]

// class Node { public: int val; Node* next; Node* random; };
class Solution {
    map<Node*, Node*> copies;

public:
    Node* copyRandomList(Node* head) {
        if (head && !copies[head]) {
            Node* copy = copies[head] = new Node(head->val);
            copy->next = copyRandomList(head->next);
            copy->random = copyRandomList(head->random);
        }
        return copies[head];
    }
};
