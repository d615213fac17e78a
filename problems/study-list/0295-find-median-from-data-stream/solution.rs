// The tops of the two halves are the middle numbers. A new number passes through the lower half, so
// the halves stay in order. The lower half has the extra number when the count is odd.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
struct MedianFinder {
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl MedianFinder {
    fn new() -> Self {
        Self::default()
    }

    fn add_num(&mut self, num: i32) {
        self.lower.push(num);
        self.upper.push(Reverse(self.lower.pop().unwrap()));
        if self.upper.len() > self.lower.len() {
            self.lower.push(self.upper.pop().unwrap().0);
        }
    }

    fn find_median(&self) -> f64 {
        let low = *self.lower.peek().unwrap();
        if self.lower.len() > self.upper.len() {
            return f64::from(low);
        }
        f64::from(low + self.upper.peek().unwrap().0) / 2.0
    }
}
