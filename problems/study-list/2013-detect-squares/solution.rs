// The opposite corner fixes a square, and it lies on a diagonal through the point. Any copy of each
// of the three corners can be chosen, so their counts are multiplied.

use std::collections::HashMap;

#[derive(Default)]
struct DetectSquares {
    copies: HashMap<(i32, i32), i32>,
}

impl DetectSquares {
    fn new() -> Self {
        Self::default()
    }

    fn add(&mut self, point: Vec<i32>) {
        *self.copies.entry((point[0], point[1])).or_insert(0) += 1;
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let copies_of = |corner| self.copies.get(&corner).copied().unwrap_or(0);
        let mut squares = 0;
        for (&(far_x, far_y), &copies) in &self.copies {
            if far_x != x && (far_x - x).abs() == (far_y - y).abs() {
                squares += copies * copies_of((x, far_y)) * copies_of((far_x, y));
            }
        }
        squares
    }
}
