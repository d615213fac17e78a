// Input: lists = [[2,6],[],[1,9]]
// Output: [1,2,6,9]
// Input: lists = []
// Output: []
function mergeKLists(lists: Array<ListNode | null>): ListNode | null {
    const all: number[] = [];
    for (let l of lists) for (; l; l = l.next) all.push(l.val);
    return all.sort((a, b) => b - a).reduce<ListNode | null>((next, v) => new ListNode(v, next), null);
};
