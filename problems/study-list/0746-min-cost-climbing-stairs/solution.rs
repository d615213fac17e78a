// You arrive at a step from one of the two below it. So the least cost of arriving there needs only
// the least costs of arriving at those two.

impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut to_lower, mut to_upper) = (0, 0);
        for pair in cost.windows(2) {
            let to_next = (to_lower + pair[0]).min(to_upper + pair[1]);
            (to_lower, to_upper) = (to_upper, to_next);
        }
        to_upper
    }
}
