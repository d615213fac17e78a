// The queries are answered in ascending order, and the heap has the intervals that have started. One
// that has ended is of no use to any later query, so it is dropped when it comes to the top.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_interval(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        let mut waiting: Vec<_> = intervals.iter().map(|ends| (ends[0], ends[1])).collect();
        waiting.sort_unstable();
        let mut waiting = waiting.into_iter().peekable();
        let mut order: Vec<usize> = (0..queries.len()).collect();
        order.sort_unstable_by_key(|&index| queries[index]);

        let (mut started, mut sizes) = (BinaryHeap::new(), vec![-1; queries.len()]);
        for index in order {
            let query = queries[index];
            while let Some((left, right)) = waiting.next_if(|&(left, _)| left <= query) {
                started.push(Reverse((right - left + 1, right)));
            }
            while let Some(&Reverse((size, right))) = started.peek() {
                if right >= query {
                    sizes[index] = size;
                    break;
                }
                started.pop();
            }
        }
        sizes
    }
}
