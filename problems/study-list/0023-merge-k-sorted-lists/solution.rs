// The heap has the front value of each list that is not empty, so its least is the least of all the
// nodes that are left.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut fronts = BinaryHeap::new();
        for (index, list) in lists.iter().enumerate() {
            if let Some(node) = list {
                fronts.push(Reverse((node.val, index)));
            }
        }
        let mut merged = None;
        let mut end = &mut merged;
        while let Some(Reverse((_, index))) = fronts.pop() {
            let mut node = lists[index].take()?;
            lists[index] = node.next.take();
            if let Some(next) = &lists[index] {
                fronts.push(Reverse((next.val, index)));
            }
            end = &mut end.insert(node).next;
        }
        merged
    }
}
