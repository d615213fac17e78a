// Prim's algorithm: the cheapest edge that leaves a tree is always safe to add. Every pair of points is
// an edge, so a plain scan for that edge is faster than a heap.

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        // Each point outside the tree, after its distance to the tree.
        let mut outside: Vec<_> =
            points.iter().map(|point| (i32::MAX, point[0], point[1])).collect();
        outside[0].0 = 0;
        let mut total = 0;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
            let (cost, new_x, new_y) = outside.swap_remove(nearest);
            total += cost;
            for (distance, x, y) in &mut outside {
                *distance = (*distance).min((*x - new_x).abs() + (*y - new_y).abs());
            }
        }
        total
    }
}
