// The heap holds the k closest points so far, with the farthest on top, ready to leave. The squares
// of the distances have the same order as the distances, and are exact.

use std::collections::BinaryHeap;

impl Solution {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut closest = BinaryHeap::new();
        for point in points {
            closest.push((point[0] * point[0] + point[1] * point[1], point));
            if closest.len() > k as usize {
                closest.pop();
            }
        }
        closest.into_iter().map(|(_, point)| point).collect()
    }
}
